package dev.cardhouse.themes.art;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Map;

/** One act of painting. Steps never change once parsed, so threads may share them. */
sealed interface PaintOp {
    void paint(Graphics2D g, Palette palette);

    record Fill(String role, Shape shape) implements PaintOp {
        @Override
        public void paint(Graphics2D g, Palette palette) {
            g.setColor(palette.color(role));
            g.fill(shape);
        }
    }

    record Line(String role, Stroke stroke, Shape shape) implements PaintOp {
        @Override
        public void paint(Graphics2D g, Palette palette) {
            g.setColor(palette.color(role));
            g.setStroke(stroke);
            g.draw(shape);
        }
    }

    record Within(Shape shape, PaintOp step) implements PaintOp {
        @Override
        public void paint(Graphics2D g, Palette palette) {
            Graphics2D clipped = (Graphics2D) g.create();
            clipped.clip(shape);
            step.paint(clipped, palette);
            clipped.dispose();
        }
    }

    /** Another drawing, moved into place, with some of its roles played by others. */
    record Use(PaintOp drawing, AffineTransform place, Map<String, String> roles) implements PaintOp {
        @Override
        public void paint(Graphics2D g, Palette palette) {
            AffineTransform before = g.getTransform();
            g.transform(place);
            drawing.paint(g, roles.isEmpty() ? palette : role -> palette.color(roles.getOrDefault(role, role)));
            g.setTransform(before);
        }
    }

    record Sequence(List<PaintOp> steps) implements PaintOp {
        @Override
        public void paint(Graphics2D g, Palette palette) {
            for (PaintOp step : steps) {
                step.paint(g, palette);
            }
        }
    }
}
