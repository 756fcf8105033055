package dev.cardhouse.app.decks;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.themes.art.Images;
import java.awt.image.BufferedImage;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.LoggerFactory;

/** The file of one face or back. */
record CardFile(DeckFiles files, DeckFiles.Entry entry) {
    static final int MOST_SECONDS = 20;

    /** Smaller cards are drawn at twice their size, since Java2D does not antialias a clip. */
    private static final int OVERSAMPLE_BELOW = 300;

    /**
     * Draws on a thread that can be left behind, since nothing can stop JSVG in an SVG that would take hours.
     *
     * @throws CancellationException if the caller is interrupted
     */
    BufferedImage draw(int width, int height) throws DeckException {
        FutureTask<BufferedImage> drawing = new FutureTask<>(() -> fitted(width, height));
        Thread thread = new Thread(drawing, "card-file");
        thread.setDaemon(true);
        thread.start();
        try {
            return drawing.get(MOST_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new DeckException(text("decks.tooSlow", entry.path(), MOST_SECONDS));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof DeckException known) {
                throw known;
            }
            LoggerFactory.getLogger(CardFile.class).info("Could not draw {}", entry.path(), e.getCause());
            throw new DeckException(text("decks.damaged", entry.path()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private BufferedImage fitted(int width, int height) throws DeckException {
        byte[] bytes = files.read(entry);
        int pixels = height < OVERSAMPLE_BELOW ? 2 * height : height;
        BufferedImage picture = entry.isSvg()
                ? SvgImage.draw(entry.path(), bytes, pixels)
                : shrunk(Rasters.decode(entry.path(), bytes), 4 * height);
        return CardFitter.fit(picture, width, height)
                .orElseThrow(() -> new DeckException(text("decks.blank", entry.path())));
    }

    /** Spares the fitter from looking at each pixel of a scan. */
    private static BufferedImage shrunk(BufferedImage picture, int mostHeight) {
        int halvings = 0;
        while (picture.getHeight() >> halvings > mostHeight) {
            halvings++;
        }
        return Images.scaled(picture, Math.max(1, picture.getWidth() >> halvings), picture.getHeight() >> halvings);
    }
}
