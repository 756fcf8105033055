package dev.cardhouse.themes.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.themes.Deck;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrerenderedTest {
    @Test
    void storedImagesKeepEveryPixel() {
        List<BufferedImage> drawn = Deck.all().get(0).draw(30, 42);

        List<BufferedImage> read = Prerendered.decode(ByteBuffer.wrap(Prerendered.encode(drawn)));

        assertThat(read).hasSameSizeAs(drawn);
        for (int i = 0; i < drawn.size(); i++) {
            assertThat(pixels(read.get(i))).isEqualTo(pixels(drawn.get(i)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"icons/settings", "icons/redo", "icons/finish", "ranks/8", "ranks/9"})
    void aStoredOutlineCoversWhatItsDrawingPaints(String name) throws IOException {
        ByteBuffer stored = ByteBuffer.wrap(Outlines.encode(Outlines.trace(name)));
        double scale = name.startsWith("icons") ? 5 : 1;
        int[] filled = pixels(Images.painted(200, 120, g -> {
            g.translate(60, 10);
            g.scale(scale, scale);
            Drawings.smooth(g).fill(Outlines.decode(stored.asFloatBuffer()));
        }));
        int[] painted = pixels(Images.painted(200, 120, g -> {
            g.setColor(Color.WHITE);
            Drawings.paint(g, name, Map.of(), 60, 10, scale);
        }));

        assertThat(painted).contains(Color.WHITE.getRGB());
        for (int i = 0; i < painted.length; i++) {
            assertThat(Math.abs((filled[i] >>> 24) - (painted[i] >>> 24))).isLessThan(128);
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
