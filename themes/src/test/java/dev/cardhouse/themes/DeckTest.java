package dev.cardhouse.themes;

import static dev.cardhouse.themes.Pictures.difference;
import static dev.cardhouse.themes.Pictures.paint;
import static dev.cardhouse.themes.Pictures.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.themes.art.Drawings;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeckTest {
    private static final int W = 70;
    private static final int H = 98;

    static List<Deck> decks() {
        return Deck.all();
    }

    private static Deck named(String id) {
        return Deck.all().stream()
                .filter(deck -> deck.faces().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theDecksKeepTheIdsThatSettingsHold() {
        assertThat(Deck.all())
                .extracting(deck -> deck.faces().id())
                .containsExactly("classic", "four-colour", "large-print");
    }

    @ParameterizedTest
    @MethodSource("decks")
    void everyCardCanBeToldApartInAFan(Deck deck) {
        List<BufferedImage> faces = deck.faces().draw(W, H);
        assertAllDiffer(faces, W, (int) (H * deck.indexHeight()));
        assertAllDiffer(faces, W, (int) (H * 0.13));
        assertAllDiffer(faces, (int) (W * deck.indexWidth()), H / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aNumberCardHasThatManySeparatePips(int suit) {
        List<BufferedImage> faces = named("classic").faces().draw(200, 280);
        for (int rank = 2; rank <= 10; rank++) {
            BufferedImage betweenIndices = faces.get(suit * 13 + rank - 1).getSubimage(42, 41, 116, 198);
            assertThat(blots(betweenIndices)).isEqualTo(rank);
        }
    }

    @Test
    void courtsLookTheSameUpsideDown() {
        List<BufferedImage> faces = named("classic").faces().draw(W, H);
        for (int court = 0; court < 12; court++) {
            int[] upright = pixels(faces.get(court / 3 * 13 + 10 + court % 3));
            assertThat(difference(upright, turned(upright))).isLessThan(upright.length / 200);
        }
    }

    @ParameterizedTest
    @MethodSource("decks")
    void aCardFillsItsOutlineAndNoMore(Deck deck) {
        for (BufferedImage card : deck.draw(W, H)) {
            int[] outline = pixels(paint(W, H, g -> {
                g.setColor(Color.BLACK);
                Drawings.smooth(g).fill(Deck.outline(W, H));
            }));
            int[] cover =
                    IntStream.of(pixels(card)).map(argb -> argb & 0xff000000).toArray();
            assertThat(difference(cover, outline)).isZero();
        }
    }

    @Test
    void theFourColourDeckHasFourInks() {
        List<BufferedImage> faces = named("four-colour").faces().draw(W, H);
        assertThat(IntStream.range(0, 4).map(suit -> faces.get(suit * 13 + 2).getRGB(W / 2, H / 2)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDeckColoursTheRobesOfItsCourts() {
        int kingOfDiamonds = 25;
        int orange = 0xffe57716;
        assertThat(pixels(named("four-colour").draw(200, 280).get(kingOfDiamonds)))
                .contains(orange);
        assertThat(pixels(named("classic").draw(200, 280).get(kingOfDiamonds))).doesNotContain(orange);
    }

    @Test
    void eachDeckHasItsUsualBack() {
        assertThat(Deck.all())
                .extracting(deck -> deck.back().id())
                .containsExactly("blue-rosette", "red-rosette", "violet-rosette");
    }

    @Test
    void backsDifferAndLookTheSameUpsideDown() {
        List<BufferedImage> backs =
                Back.builtIn().stream().map(back -> back.draw(W, H)).toList();
        assertThat(backs).extracting(back -> Arrays.hashCode(pixels(back))).doesNotHaveDuplicates();
        for (BufferedImage back : backs) {
            int[] upright = pixels(back);
            assertThat(difference(upright, turned(upright))).isLessThan(upright.length / 200);
        }
    }

    private static void assertAllDiffer(List<BufferedImage> faces, int w, int h) {
        List<int[]> strips =
                faces.stream().map(face -> pixels(face.getSubimage(0, 0, w, h))).toList();
        for (int a = 0; a < strips.size(); a++) {
            for (int b = 0; b < a; b++) {
                assertThat(difference(strips.get(a), strips.get(b)))
                        .as("cards %d and %d within %d by %d", a, b, w, h)
                        .isGreaterThanOrEqualTo(8);
            }
        }
    }

    private static int[] turned(int[] pixels) {
        return IntStream.range(0, pixels.length)
                .map(i -> pixels[pixels.length - 1 - i])
                .toArray();
    }

    /** Counts connected patches of ink. Red and black ink both lack green. */
    private static int blots(BufferedImage image) {
        int[] pixels = pixels(image);
        int w = image.getWidth();
        int count = 0;
        for (int start = 0; start < pixels.length; start++) {
            count += isInk(pixels[start]) ? 1 : 0;
            Deque<Integer> open = new ArrayDeque<>(List.of(start));
            while (!open.isEmpty()) {
                int at = open.pop();
                if (at >= 0 && at < pixels.length && isInk(pixels[at])) {
                    pixels[at] = Color.WHITE.getRGB();
                    open.addAll(List.of(at - 1, at + 1, at - w, at + w));
                }
            }
        }
        return count;
    }

    private static boolean isInk(int rgb) {
        return new Color(rgb).getGreen() < 128;
    }
}
