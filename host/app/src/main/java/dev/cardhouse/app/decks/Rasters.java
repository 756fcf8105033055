package dev.cardhouse.app.decks;

import static dev.cardhouse.engine.text.Messages.text;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images made of pixels. One that is too large is refused by its header, before it takes any memory. */
final class Rasters {
    static final int MOST_PIXELS_ACROSS = 4096;

    private Rasters() {}

    static BufferedImage decode(String file, byte[] bytes) throws DeckException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new DeckException(text("decks.damaged", file));
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                int width = reader.getWidth(0);
                int height = reader.getHeight(0);
                if (Math.max(width, height) > MOST_PIXELS_ACROSS) {
                    throw new DeckException(text("decks.tooManyPixels", file, width, height, MOST_PIXELS_ACROSS));
                }
                return reader.read(0);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw new DeckException(text("decks.damaged", file));
        }
    }
}
