package dev.cardhouse.themes;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Paints into images and measures them. */
final class Pictures {
    private Pictures() {}

    static BufferedImage paint(int w, int h, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(w, h, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        painter.accept(g);
        g.dispose();
        return image;
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** How many pixels differ plainly: by a quarter of the range, in some channel. */
    static int difference(int[] a, int[] b) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            int most = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                most = Math.max(most, Math.abs(((a[i] >> shift) & 0xff) - ((b[i] >> shift) & 0xff)));
            }
            count += most >= 64 ? 1 : 0;
        }
        return count;
    }

    /** The contrast ratio of WCAG 2, from 1 to 21. */
    static double contrast(Color a, Color b) {
        double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color c) {
        return 0.2126 * linear(c.getRed()) + 0.7152 * linear(c.getGreen()) + 0.0722 * linear(c.getBlue());
    }

    private static double linear(int channel) {
        double v = channel / 255.0;
        return v <= 0.04045 ? v / 12.92 : Math.pow((v + 0.055) / 1.055, 2.4);
    }
}
