package dev.cardhouse.themes.art;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns one line of a drawing into a step. {@link Drawings} lists the verbs. */
final class PaintOpParser {
    private static final String OUTLINE_ROLE = "line";
    private static final Stroke OUTLINE = round(1.1f);

    private final Drawings book;
    private final LineScanner in;

    /** Where the step is repeated. Copies of a path are joined, because one big fill costs less than many small. */
    private List<AffineTransform> copies = List.of(new AffineTransform());

    PaintOpParser(Drawings book, String line) {
        this.book = book;
        this.in = new LineScanner(line);
    }

    PaintOp parse() {
        String verb = in.word();
        return switch (verb) {
            case "both" -> repeat(2, AffineTransform.getScaleInstance(-1, 1));
            case "row" -> repeat((int) in.number(), AffineTransform.getTranslateInstance(in.number(), in.number()));
            case "ring" -> ring((int) in.number());
            case "fill" -> new PaintOp.Fill(in.word(), path());
            case "form" -> form(in.word(), path());
            case "cloth" -> cloth(in.word(), book.drawing(in.word()), path());
            case "line" -> new PaintOp.Line(in.word(), round(in.number()), path());
            case "band" -> band(in.word(), in.number(), path());
            case "dots" ->
                new PaintOp.Line(in.word(), dashed(in.number(), BasicStroke.CAP_ROUND, 0, in.number()), path());
            case "bars" ->
                new PaintOp.Line(
                        in.word(), dashed(in.number(), BasicStroke.CAP_BUTT, in.number(), in.number()), path());
            case "nib" -> new PaintOp.Fill(in.word(), nib(in.number(), in.number(), path()));
            case "use" -> use(book.drawing(in.word()));
            default -> throw in.mistake("Unknown verb " + verb);
        };
    }

    private PaintOp ring(int count) {
        return repeat(count, AffineTransform.getRotateInstance(2 * Math.PI / count, in.numberOr(0), in.numberOr(0)));
    }

    private PaintOp repeat(int count, AffineTransform each) {
        List<AffineTransform> repeated = new ArrayList<>();
        for (AffineTransform copy : copies) {
            AffineTransform next = new AffineTransform(copy);
            for (int i = 0; i < count; i++) {
                repeated.add(new AffineTransform(next));
                next.concatenate(each);
            }
        }
        copies = repeated;
        return parse();
    }

    private Shape path() {
        Path2D one = PathData.parse(in);
        if (copies.size() == 1) {
            return one;
        }
        Path2D all = new Path2D.Float();
        for (AffineTransform copy : copies) {
            all.append(one.getPathIterator(copy), false);
        }
        return all;
    }

    private PaintOp use(PaintOp drawing) {
        AffineTransform place = AffineTransform.getTranslateInstance(in.numberOr(0), in.numberOr(0));
        float scale = in.numberOr(1);
        place.rotate(Math.toRadians(in.numberOr(0)));
        place.scale(scale, Math.abs(scale));
        Map<String, String> roles = new HashMap<>();
        while (in.hasNext()) {
            String[] swap = in.word().split("=", -1);
            if (swap.length != 2) {
                throw in.mistake("Expected role=role");
            }
            roles.put(swap[0], swap[1]);
        }
        List<PaintOp> uses = new ArrayList<>();
        for (AffineTransform copy : copies) {
            AffineTransform placed = new AffineTransform(copy);
            placed.concatenate(place);
            uses.add(new PaintOp.Use(drawing, placed, roles));
        }
        return new PaintOp.Sequence(uses);
    }

    private static PaintOp form(String role, Shape shape) {
        return new PaintOp.Sequence(
                List.of(new PaintOp.Fill(role, shape), new PaintOp.Line(OUTLINE_ROLE, OUTLINE, shape)));
    }

    private static PaintOp cloth(String role, PaintOp pattern, Shape shape) {
        return new PaintOp.Sequence(List.of(
                new PaintOp.Fill(role, shape),
                new PaintOp.Within(shape, pattern),
                new PaintOp.Line(OUTLINE_ROLE, OUTLINE, shape)));
    }

    private static PaintOp band(String role, float width, Shape shape) {
        return new PaintOp.Sequence(List.of(
                new PaintOp.Line(OUTLINE_ROLE, round(width + 2), shape), new PaintOp.Line(role, round(width), shape)));
    }

    /** Strokes with an oval pen, which gives lettering its thick uprights and thin curves. */
    private static Shape nib(float width, float height, Shape spine) {
        Shape stretched = AffineTransform.getScaleInstance(1, width / height).createTransformedShape(spine);
        Shape stroked =
                new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND).createStrokedShape(stretched);
        return AffineTransform.getScaleInstance(1, height / width).createTransformedShape(stroked);
    }

    private static Stroke round(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static Stroke dashed(float width, int cap, float dash, float gap) {
        return new BasicStroke(width, cap, BasicStroke.JOIN_ROUND, 1, new float[] {dash, gap}, 0);
    }
}
