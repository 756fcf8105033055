package dev.cardhouse.themes;

import static dev.cardhouse.themes.Pictures.contrast;
import static dev.cardhouse.themes.Pictures.difference;
import static dev.cardhouse.themes.Pictures.paint;
import static dev.cardhouse.themes.Pictures.pixels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SurfaceTest {
    static List<Surface> surfaces() {
        return Surface.all();
    }

    @Test
    void anUnknownIdGivesGreenFelt() {
        assertThat(Surface.named("walnut").id()).isEqualTo("walnut");
        assertThat(Surface.named("marble").id()).isEqualTo("green-felt");
    }

    @ParameterizedTest
    @MethodSource("surfaces")
    void textAndHighlightsReadOnEveryPixel(Surface surface) {
        int[] shades = IntStream.of(pixels(paint(641, 479, g -> surface.paint(g, 641, 479))))
                .distinct()
                .toArray();
        for (int argb : shades) {
            Color table = new Color(argb, true);
            assertThat(table.getAlpha()).isEqualTo(255);
            assertThat(contrast(surface.ink(), table)).isGreaterThanOrEqualTo(4.5);
            for (Color highlight : List.of(surface.accent(), surface.hint(), surface.mistake(), surface.focus())) {
                assertThat(contrast(highlight, table)).as("%s", highlight).isGreaterThanOrEqualTo(3);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("surfaces")
    void highlightsReadOnTheMaterialsThatCardsLieOn(Surface surface) {
        for (String material : List.of("brick", "tile")) {
            int[] shades =
                    pixels(paint(200, 200, g -> surface.materials(100).fill(g, new Rectangle(200, 200), material)));
            for (Color highlight : List.of(surface.accent(), surface.hint())) {
                assertThat(IntStream.of(shades)
                                .mapToDouble(argb -> contrast(highlight, new Color(argb)))
                                .average()
                                .orElseThrow())
                        .as("%s on %s", highlight, material)
                        .isGreaterThanOrEqualTo(3);
            }
        }
    }

    @Test
    void everySlotMarkLooksDifferent() {
        List<SlotMark> marks = new ArrayList<>(List.of(SlotMark.NONE, SlotMark.ANY, SlotMark.REDEAL, SlotMark.SPENT));
        IntStream.rangeClosed(1, 13).mapToObj(SlotMark::rank).forEach(marks::add);
        List<int[]> seen = new ArrayList<>();
        for (SlotMark mark : marks) {
            int[] slot = pixels(paint(70, 98, g -> Surface.all().get(0).paintSlot(g, 70, 98, mark)));
            assertThat(seen).as("%s", mark).allMatch(other -> difference(slot, other) > 20);
            seen.add(slot);
        }
    }

    @Test
    void slotMarksAreValues() {
        assertThat(SlotMark.rank(13))
                .isEqualTo(SlotMark.rank(13))
                .hasSameHashCodeAs(SlotMark.rank(13))
                .isNotEqualTo(SlotMark.rank(1));
        assertThatIllegalArgumentException().isThrownBy(() -> SlotMark.rank(0));
    }
}
