package dev.cardhouse.themes.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingsTest {
    private static Shape shapeOf(String step) {
        return new Drawings(page -> "[it]\r\n# A comment\r\n" + step).silhouette("page/it");
    }

    @Test
    void closesAFigureWithItsMirrorImage() {
        Shape kite = shapeOf("fill ink M0 0 L10 5 0 20 Y");

        assertThat(kite.getBounds()).isEqualTo(new Rectangle(-10, 0, 20, 20));
        assertThat(kite.contains(-8, 5)).isTrue();
        assertThat(kite.contains(-8, 15)).isFalse();
    }

    @Test
    void repeatsApplyFromTheInsideOut() {
        assertThat(shapeOf("both row 3 10 0 fill ink R5 0 2 2").getBounds()).isEqualTo(new Rectangle(-27, 0, 54, 2));
    }

    @Test
    void aUsedDrawingIsMovedAndRecoloured() {
        Drawings book = new Drawings(page -> "[dot]\nfill ink R0 0 1 1\n[it]\nuse page/dot 2 0 2 ink=gold");
        BufferedImage image = new BufferedImage(5, 1, BufferedImage.TYPE_INT_ARGB);

        book.paint(image.createGraphics(), "page/it", role -> role.equals("gold") ? Color.YELLOW : Color.RED, 0, 0, 1);

        int gold = Color.YELLOW.getRGB();
        assertThat(image.getRGB(0, 0, 5, 1, null, 0, 5)).containsExactly(0, 0, gold, gold, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "smear ink M0 0, Unknown verb smear",
        "fill ink M0 0 A1 1, Unknown path command A",
        "fill ink M0 0 Q1 1 2, Expected a number",
        "use page/other, No drawing is called page/other"
    })
    void namesAMistake(String step, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> shapeOf(step)).withMessageContaining(message);
    }
}
