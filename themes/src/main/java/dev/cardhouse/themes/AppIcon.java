package dev.cardhouse.themes;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;

/** The application's icon: a card with a roof. */
public final class AppIcon {
    private static final double GRID = 64;

    /** Below this size the icon drops its details and keeps to the pixel grid. */
    private static final int DETAILED_FROM = 40;

    private static final Spec COLORS = Spec.of("art/emblem");

    private AppIcon() {}

    public static BufferedImage image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        String drawing = size < DETAILED_FROM ? "emblem/small" : "emblem/large";
        Spec.ART.paint(g, drawing, COLORS, size / 2.0, 0, size / GRID);
        g.dispose();
        return image;
    }

    /** The sizes that title bars, task bars and window switchers ask for. */
    public static List<Image> images() {
        return Stream.of(16, 24, 32, 48, 64, 128).<Image>map(AppIcon::image).toList();
    }
}
