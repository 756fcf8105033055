package dev.cardhouse.app.window.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.themes.Deck;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeckCacheTest {
    private static final Deck DECK = Deck.all().get(0);
    private static final CardImages DRAWN = new CardImages(DECK, 20, 28);

    @TempDir
    Path folder;

    private DeckCache cache;
    private Path file;

    @BeforeEach
    void keepADeck() {
        cache = new DeckCache(folder.resolve("cache"));
        file = folder.resolve("cache/deck.pixels");
        cache.write(DECK, DRAWN);
    }

    @Test
    void givesBackEveryPixel() {
        CardImages read = cache.read(DECK).orElseThrow();

        assertThat(read.matches(DECK, 20)).isTrue();
        for (int card = 0; card <= Cards.FACES; card++) {
            assertThat(pixels(read.face(card))).isEqualTo(pixels(DRAWN.face(card)));
        }
        assertThat(pixels(read.shadow(true))).isEqualTo(pixels(DRAWN.shadow(true)));
    }

    @Test
    void neverStandsInForAnotherDeck() {
        assertThat(cache.read(Deck.all().get(1))).isEmpty();
    }

    @Test
    void aDamagedFileReadsAsNothing() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {0, 5, whole.length / 2, whole.length + 4}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThat(cache.read(DECK)).as("%d bytes", length).isEmpty();
        }
        for (int at : new int[] {0, 3, 7, 11, 12, whole.length - 1}) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) 0x81;
            Files.write(file, changed);
            assertThat(cache.read(DECK)).as("byte %d", at).isEmpty();
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsNoTrouble() {
        DeckCache blocked = new DeckCache(file.resolve("under a file"));

        blocked.write(DECK, DRAWN);

        assertThat(blocked.read(DECK)).isEmpty();
    }

    private static int[] pixels(BufferedImage image) {
        return (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    }
}
