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

/** Turns one line of a drawing into a step. {@link Sketchbook} lists the verbs. */
final class StepParser {
    private static final String OUTLINE_ROLE = "line";
    private static final Stroke OUTLINE = round(1.1f);

    private final Sketchbook book;
    private final Words in;

    /** Where the step is repeated. Copies of a path are joined, because one big fill costs less than many small. */
    private List<AffineTransform> copies = List.of(new AffineTransform());

    StepParser(Sketchbook book, String line) {
        this.book = book;
        this.in = new Words(line);
    }

    Step parse() {
        String verb = in.word();
        return switch (verb) {
            case "both" -> repeat(2, AffineTransform.getScaleInstance(-1, 1));
            case "row" -> repeat((int) in.number(), AffineTransform.getTranslateInstance(in.number(), in.number()));
            case "ring" -> ring((int) in.number());
            case "fill" -> new Step.Fill(in.word(), path());
            case "form" -> form(in.word(), path());
            case "cloth" -> cloth(in.word(), book.drawing(in.word()), path());
            case "line" -> new Step.Line(in.word(), round(in.number()), path());
            case "band" -> band(in.word(), in.number(), path());
            case "dots" -> new Step.Line(in.word(), dashed(in.number(), BasicStroke.CAP_ROUND, 0, in.number()), path());
            case "bars" ->
                new Step.Line(in.word(), dashed(in.number(), BasicStroke.CAP_BUTT, in.number(), in.number()), path());
            case "nib" -> new Step.Fill(in.word(), nib(in.number(), in.number(), path()));
            case "use" -> use(book.drawing(in.word()));
            default -> throw in.mistake("Unknown verb " + verb);
        };
    }

    private Step ring(int count) {
        return repeat(count, AffineTransform.getRotateInstance(2 * Math.PI / count, in.numberOr(0), in.numberOr(0)));
    }

    private Step repeat(int count, AffineTransform each) {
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

    private Step use(Step drawing) {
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
        List<Step> uses = new ArrayList<>();
        for (AffineTransform copy : copies) {
            AffineTransform placed = new AffineTransform(copy);
            placed.concatenate(place);
            uses.add(new Step.Use(drawing, placed, roles));
        }
        return new Step.Sequence(uses);
    }

    private static Step form(String role, Shape shape) {
        return new Step.Sequence(List.of(new Step.Fill(role, shape), new Step.Line(OUTLINE_ROLE, OUTLINE, shape)));
    }

    private static Step cloth(String role, Step pattern, Shape shape) {
        return new Step.Sequence(List.of(
                new Step.Fill(role, shape),
                new Step.Within(shape, pattern),
                new Step.Line(OUTLINE_ROLE, OUTLINE, shape)));
    }

    private static Step band(String role, float width, Shape shape) {
        return new Step.Sequence(List.of(
                new Step.Line(OUTLINE_ROLE, round(width + 2), shape), new Step.Line(role, round(width), shape)));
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
