package dev.cardhouse.themes.art;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Named drawings, read from text and parsed when first painted. Safe for use by several threads.
 *
 * <p>A drawing is called {@code page/name}. On its page it starts at the line {@code [name]}, and each further line is
 * a step. Lines that start with {@code #} are comments. A ROLE is a colour in the {@link Palette}; for PATH see {@link
 * PathData}.
 *
 * <pre>
 * fill  ROLE PATH                  a flat shape
 * form  ROLE PATH                  a shape, outlined in the role "line"
 * cloth ROLE DRAWING PATH          a form, patterned with another drawing
 * line  ROLE WIDTH PATH            a stroke with round ends
 * band  ROLE WIDTH PATH            an outlined stroke
 * dots  ROLE SIZE PITCH PATH       beads along a path
 * bars  ROLE WIDTH BAR GAP PATH    stripes across a path
 * nib   ROLE WIDTH HEIGHT PATH     a stroke of an oval pen
 * use   DRAWING [X Y [SCALE [DEGREES]]] [ROLE=ROLE ...]    a negative scale mirrors
 *
 * both STEP                        the step, and its mirror image in x = 0
 * row  COUNT DX DY STEP            the step, repeated along a line
 * ring COUNT [X Y] STEP            the step, repeated round a point
 * </pre>
 */
public final class Drawings {
    private final UnaryOperator<String> pageText;
    private final Map<String, Map<String, List<String>>> pages = new HashMap<>();
    private final Map<String, PaintOp.Sequence> drawings = new HashMap<>();

    /** Makes a book that asks {@code pageText} for the text of a page, by name, when it first needs that page. */
    public Drawings(UnaryOperator<String> pageText) {
        this.pageText = pageText;
    }

    /** Paints a drawing with its origin at x, y, and leaves {@code g} as it was. */
    public void paint(Graphics2D g, String name, Palette palette, double x, double y, double scale) {
        Graphics2D pen = smooth(g);
        pen.translate(x, y);
        pen.scale(scale, scale);
        drawing(name).paint(pen, palette);
        pen.dispose();
    }

    /** The shape that a drawing's first step fills. */
    public Shape silhouette(String name) {
        if (drawing(name).steps().get(0) instanceof PaintOp.Fill fill) {
            return new Path2D.Float(fill.shape());
        }
        throw new IllegalArgumentException("The drawing " + name + " does not start with a fill");
    }

    /** A copy of {@code g} that antialiases and leaves strokes where they are drawn. The caller disposes of it. */
    public static Graphics2D smooth(Graphics2D g) {
        Graphics2D copy = (Graphics2D) g.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return copy;
    }

    synchronized PaintOp.Sequence drawing(String name) {
        // Not computeIfAbsent: parsing one drawing looks up those that it uses.
        PaintOp.Sequence drawing = drawings.get(name);
        if (drawing == null) {
            List<PaintOp> steps = new ArrayList<>();
            for (String line : linesOf(name)) {
                steps.add(new PaintOpParser(this, line).parse());
            }
            drawing = new PaintOp.Sequence(steps);
            drawings.put(name, drawing);
        }
        return drawing;
    }

    private List<String> linesOf(String name) {
        int slash = name.indexOf('/');
        List<String> lines = slash < 0
                ? null
                : pages.computeIfAbsent(name.substring(0, slash), this::read).get(name.substring(slash + 1));
        if (lines == null) {
            throw new IllegalArgumentException("No drawing is called " + name);
        }
        return lines;
    }

    private Map<String, List<String>> read(String page) {
        Map<String, List<String>> sections = new HashMap<>();
        List<String> section = new ArrayList<>();
        for (String raw : pageText.apply(page).split("\n", -1)) {
            String line = raw.strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                section = new ArrayList<>();
                sections.put(line.substring(1, line.length() - 1), section);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                section.add(line);
            }
        }
        return sections;
    }
}
