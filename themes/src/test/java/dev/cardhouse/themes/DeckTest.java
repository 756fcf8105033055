package dev.cardhouse.themes;

import static dev.cardhouse.themes.Pictures.difference;
import static dev.cardhouse.themes.Pictures.paint;
import static dev.cardhouse.themes.Pictures.pixels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cardhouse.themes.art.Drawings;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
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

    @Test
    void anUnknownIdGivesTheFirstDeck() {
        assertThat(Deck.all()).extracting(Deck::id).containsExactly("classic", "four-colour", "large-print");
        assertThat(Deck.named("large-print").id()).isEqualTo("large-print");
        assertThat(Deck.named("tarot").id()).isEqualTo("classic");
    }

    @ParameterizedTest
    @MethodSource("decks")
    void everyCardCanBeToldApartInAFan(Deck deck) {
        List<BufferedImage> faces = IntStream.range(0, 52)
                .mapToObj(i -> face(deck, i % 13 + 1, i / 13, W))
                .toList();
        assertAllDiffer(faces, W, (int) (H * deck.indexHeight()));
        assertAllDiffer(faces, W, (int) (H * 0.13));
        assertAllDiffer(faces, (int) (W * deck.indexWidth()), H / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aNumberCardHasThatManySeparatePips(int suit) {
        for (int rank = 2; rank <= 10; rank++) {
            BufferedImage betweenIndices =
                    face(Deck.named("classic"), rank, suit, 200).getSubimage(42, 41, 116, 198);
            assertThat(blots(betweenIndices)).isEqualTo(rank);
        }
    }

    @Test
    void courtsLookTheSameUpsideDown() {
        for (int court = 0; court < 12; court++) {
            int[] upright = pixels(face(Deck.named("classic"), 11 + court % 3, court / 3, W));
            assertThat(difference(upright, turned(upright))).isLessThan(upright.length / 200);
        }
    }

    @ParameterizedTest
    @MethodSource("decks")
    void aCardFillsItsOutlineAndNoMore(Deck deck) {
        for (BufferedImage card : List.of(
                paint(W + 9, H + 9, g -> deck.paintBack(g, W, H)),
                paint(W + 9, H + 9, g -> deck.paintFace(g, 13, 3, W, H)))) {
            int[] outline = pixels(paint(W + 9, H + 9, g -> {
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
        Deck deck = Deck.named("four-colour");
        assertThat(IntStream.range(0, 4).map(suit -> face(deck, 3, suit, W).getRGB(W / 2, H / 2)))
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesACardThatDoesNotExist() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> face(Deck.named("classic"), 14, 0, W))
                .withMessageContaining("rank 14");
    }

    private static BufferedImage face(Deck deck, int rank, int suit, int w) {
        int h = (int) Math.round(w * Deck.ASPECT);
        return paint(w, h, g -> deck.paintFace(g, rank, suit, w, h));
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
