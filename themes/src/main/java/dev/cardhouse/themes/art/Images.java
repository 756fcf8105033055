package dev.cardhouse.themes.art;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Makes and scales images with premultiplied alpha, the kind that is quickest to copy. */
public final class Images {
    private Images() {}

    public static BufferedImage transparent(int width, int height) {
        return new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
    }

    public static BufferedImage painted(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage image = transparent(width, height);
        Graphics2D g = image.createGraphics();
        painter.accept(g);
        g.dispose();
        return image;
    }

    /** Shrinks by half at most in a step, since one long step would skip pixels and break thin lines. */
    public static BufferedImage scaled(BufferedImage image, int width, int height) {
        if (image.getWidth() == width && image.getHeight() == height) {
            return image;
        }
        int w = Math.max(width, (image.getWidth() + 1) / 2);
        int h = Math.max(height, (image.getHeight() + 1) / 2);
        BufferedImage step = painted(w, h, g -> {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, 0, 0, w, h, null);
        });
        return scaled(step, Math.max(1, width), Math.max(1, height));
    }
}
