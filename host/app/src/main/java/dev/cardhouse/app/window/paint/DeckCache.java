package dev.cardhouse.app.window.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.themes.Deck;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.zip.CRC32;
import org.slf4j.LoggerFactory;

/**
 * Keeps the deck that was last drawn, since drawing one with cold code takes as long as all the rest of a start. The file
 * is raw pixels, as decoding a PNG would cost much of that again. One that is stale, torn or missing reads as nothing.
 */
public final class DeckCache {
    private static final int IMAGES = Cards.FACES + 1;
    private static final int HEADER_BYTES = 3 * Integer.BYTES;
    private static final int MOST_PIXELS_ACROSS = 4096;

    private final Path folder;
    private final Path file;

    public DeckCache(Path folder) {
        this.folder = folder;
        file = folder.resolve("deck.pixels");
    }

    /** The cards at whatever size they were kept. It blocks. */
    public Optional<CardImages> read(Deck deck) {
        try (FileChannel in = FileChannel.open(file)) {
            ByteBuffer header = fill(ByteBuffer.allocate(HEADER_BYTES), in);
            int width = header.getInt();
            int height = header.getInt();
            if (Math.min(width, height) < 1
                    || Math.max(width, height) > MOST_PIXELS_ACROSS
                    || in.size() != HEADER_BYTES + (long) IMAGES * width * height * Integer.BYTES) {
                return Optional.empty();
            }
            CRC32 sum = sumOf(deck, width);
            ByteBuffer bytes = bufferFor(width, height);
            int[] pixels = new int[width * height];
            BufferedImage[] cards = new BufferedImage[IMAGES];
            for (int card = 0; card < IMAGES; card++) {
                fill(bytes, in).asIntBuffer().get(pixels);
                sum.update(bytes);
                cards[card] = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
                cards[card].getRaster().setDataElements(0, 0, width, height, pixels);
            }
            return header.getInt() == (int) sum.getValue()
                    ? Optional.of(new CardImages(deck, cards))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** It blocks. */
    public void write(Deck deck, CardImages images) {
        int width = images.back().getWidth();
        int height = images.back().getHeight();
        try {
            Files.createDirectories(folder);
            try (FileChannel out = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                CRC32 sum = sumOf(deck, width);
                ByteBuffer bytes = bufferFor(width, height);
                int[] pixels = new int[width * height];
                out.position(HEADER_BYTES);
                for (int card = 0; card < IMAGES; card++) {
                    images.face(card).getRaster().getDataElements(0, 0, width, height, pixels);
                    bytes.clear().asIntBuffer().put(pixels);
                    sum.update(bytes);
                    out.write(bytes.flip());
                }
                ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
                out.write(header.putInt(width).putInt(height).putInt((int) sum.getValue()).flip(), 0);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(DeckCache.class).debug("Could not write {}", file, e);
        }
    }

    /** The sum also covers what the pixels were drawn from, so that another deck or a new Cardhouse fails it. */
    private static CRC32 sumOf(Deck deck, int width) {
        CRC32 sum = new CRC32();
        sum.update((deck.id() + " " + width + " " + Deck.edition()).getBytes(UTF_8));
        return sum;
    }

    private static ByteBuffer bufferFor(int width, int height) {
        return ByteBuffer.allocateDirect(width * height * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer fill(ByteBuffer buffer, FileChannel in) throws IOException {
        buffer.clear();
        while (buffer.hasRemaining()) {
            if (in.read(buffer) < 0) {
                throw new EOFException();
            }
        }
        return buffer.flip();
    }
}
