package dev.cardhouse.themes.art;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Drawings in one colour, as the shapes that they cover. The build stores those of the icons and of the marks on empty
 * piles, so the event thread can paint them at any size without JSVG.
 */
public final class Outlines {
    /** A segment is stored as its kind and three points. */
    private static final int FLOATS = 7;

    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    private Outlines() {}

    public static Shape of(String name) {
        Shape shape = SHAPES.get(name);
        if (shape == null) {
            Optional<ByteBuffer> stored = Prerendered.read(name + ".outline");
            shape = stored.isPresent() ? decode(stored.get().asFloatBuffer()) : trace(name);
            SHAPES.put(name, shape);
        }
        return shape;
    }

    /** Fills an outline in the colour of {@code g}, with its origin at x, y. */
    public static void fill(Graphics2D g, String name, double x, double y, double scale) {
        Graphics2D pen = Drawings.smooth(g);
        pen.translate(x, y);
        pen.scale(scale, scale);
        pen.fill(of(name));
        pen.dispose();
    }

    public static void store(Path classes, String name) throws IOException {
        Prerendered.write(classes, name + ".outline", encode(trace(name)));
    }

    static Shape trace(String name) {
        return new Drawing(name, Map.of()).outline();
    }

    static byte[] encode(Shape shape) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            float[] points = new float[FLOATS - 1];
            int kind = path.currentSegment(points);
            out.writeFloat((float) kind);
            for (float each : points) {
                out.writeFloat(each);
            }
        }
        return bytes.toByteArray();
    }

    static Shape decode(FloatBuffer stored) {
        float[] all = new float[stored.remaining()];
        stored.get(all);
        Path2D.Float path = new Path2D.Float();
        for (int i = 0; i < all.length; i += FLOATS) {
            switch ((int) all[i]) {
                case PathIterator.SEG_MOVETO -> path.moveTo(all[i + 1], all[i + 2]);
                case PathIterator.SEG_LINETO -> path.lineTo(all[i + 1], all[i + 2]);
                case PathIterator.SEG_QUADTO -> path.quadTo(all[i + 1], all[i + 2], all[i + 3], all[i + 4]);
                case PathIterator.SEG_CUBICTO ->
                    path.curveTo(all[i + 1], all[i + 2], all[i + 3], all[i + 4], all[i + 5], all[i + 6]);
                default -> path.closePath();
            }
        }
        return path;
    }
}
