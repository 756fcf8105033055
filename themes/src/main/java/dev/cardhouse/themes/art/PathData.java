package dev.cardhouse.themes.art;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses path data: SVG's absolute {@code M L H V Q C Z}, and three commands of our own.
 *
 * <ul>
 *   <li>{@code O x y rx [ry]}: a circle or an ellipse about a point.
 *   <li>{@code R x y width height [radius]}: a rectangle.
 *   <li>{@code Y}: closes the figure with its own mirror image in the line x = 0.
 * </ul>
 */
final class PathData {
    private final Path2D.Float path = new Path2D.Float();

    /** The open figure's segments, each as its points from start to end. */
    private final List<float[]> segments = new ArrayList<>();

    private float x;
    private float y;

    private PathData() {}

    static Path2D parse(LineScanner words) {
        PathData data = new PathData();
        while (words.hasNext()) {
            data.command(words.letter(), words);
        }
        return data.path;
    }

    private void command(char letter, LineScanner in) {
        switch (letter) {
            case 'M' -> {
                x = in.number();
                y = in.number();
                path.moveTo(x, y);
                segments.clear();
            }
            case 'L' -> segmentsOf(1, in);
            case 'Q' -> segmentsOf(2, in);
            case 'C' -> segmentsOf(3, in);
            case 'H' -> add(x, y, in.number(), y);
            case 'V' -> add(x, y, x, in.number());
            case 'Z' -> path.closePath();
            case 'Y' -> mirror();
            case 'O' -> ellipse(in.number(), in.number(), in.number(), in);
            case 'R' -> rectangle(in.number(), in.number(), in.number(), in.number(), 2 * in.numberOr(0));
            default -> throw in.mistake("Unknown path command " + letter);
        }
    }

    private void segmentsOf(int points, LineScanner in) {
        do {
            float[] segment = new float[2 + 2 * points];
            segment[0] = x;
            segment[1] = y;
            for (int i = 2; i < segment.length; i++) {
                segment[i] = in.number();
            }
            add(segment);
        } while (in.hasNumber());
    }

    private void add(float... s) {
        switch (s.length) {
            case 4 -> path.lineTo(s[2], s[3]);
            case 6 -> path.quadTo(s[2], s[3], s[4], s[5]);
            default -> path.curveTo(s[2], s[3], s[4], s[5], s[6], s[7]);
        }
        x = s[s.length - 2];
        y = s[s.length - 1];
        segments.add(s);
    }

    private void mirror() {
        int last = segments.size() - 1;
        if (x != 0) {
            path.lineTo(-x, y);
        }
        for (int i = last; i >= 0; i--) {
            float[] there = segments.get(i);
            float[] back = new float[there.length];
            for (int p = 0; p < back.length; p += 2) {
                back[p] = -there[there.length - 2 - p];
                back[p + 1] = there[there.length - 1 - p];
            }
            add(back);
        }
        path.closePath();
    }

    private void ellipse(float cx, float cy, float rx, LineScanner in) {
        float ry = in.numberOr(rx);
        path.append(new Ellipse2D.Float(cx - rx, cy - ry, 2 * rx, 2 * ry), false);
    }

    private void rectangle(float left, float top, float width, float height, float arc) {
        path.append(new RoundRectangle2D.Float(left, top, width, height, arc, arc), false);
    }
}
