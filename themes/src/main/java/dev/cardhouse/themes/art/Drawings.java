package dev.cardhouse.themes.art;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Paints the SVG files in this package's folder, each named by its path without {@code .svg}. The first call loads
 * JSVG, which is slow. Safe for use by several threads.
 *
 * <p>One drawing serves every suit and deck. {@code currentColor} is the colour of the graphics, and a shape of the
 * class {@code fill-robe} or {@code stroke-robe} takes the colour that the caller gives for {@code robe}, if any.
 */
public final class Drawings {
    private static final Map<List<Object>, SoftReference<Drawing>> PARSED = new ConcurrentHashMap<>();

    private Drawings() {}

    /** Paints a drawing with its origin at x, y, and leaves {@code g} as it was. */
    public static void paint(Graphics2D g, String name, Map<String, String> colors, double x, double y, double scale) {
        Graphics2D pen = smooth(g);
        pen.translate(x, y);
        pen.scale(scale, scale);
        parsed(name, colors).paint(pen);
        pen.dispose();
    }

    /** A copy of {@code g} that antialiases and leaves strokes where they are drawn. The caller disposes of it. */
    public static Graphics2D smooth(Graphics2D g) {
        Graphics2D copy = (Graphics2D) g.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return copy;
    }

    private static Drawing parsed(String name, Map<String, String> colors) {
        List<Object> key = List.of(name, colors);
        SoftReference<Drawing> kept = PARSED.get(key);
        Drawing drawing = kept == null ? null : kept.get();
        if (drawing == null) {
            drawing = new Drawing(name, colors);
            PARSED.put(key, new SoftReference<>(drawing));
        }
        return drawing;
    }
}
