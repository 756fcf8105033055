package dev.cardhouse.app.window.paint;

import com.formdev.flatlaf.util.ColorFunctions;
import dev.cardhouse.themes.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.RoundRectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Draws the frames around targets, the selection and the focus, and the arrow of a hint. */
final class MarkPainter {
    private static final Color KEYLINE = new Color(0, 0, 0, 130);

    private final Graphics2D g;
    private final Surface surface;
    private final float unit;

    MarkPainter(Graphics2D g, Surface surface, int cardWidth) {
        this.g = g;
        this.surface = surface;
        unit = Math.max(1.5f, cardWidth / 44f);
    }

    void paint(List<Mark> marks) {
        Map<Mark.Kind, Rectangle> byKind = new EnumMap<>(Mark.Kind.class);
        for (Mark mark : marks) {
            Rectangle bounds = mark.bounds();
            byKind.put(mark.kind(), bounds);
            int reach = (int) (unit * 5);
            if (!g.hitClip(bounds.x - reach, bounds.y - reach, bounds.width + 2 * reach, bounds.height + 2 * reach)) {
                continue;
            }
            switch (mark.kind()) {
                case TARGET -> target(bounds);
                case AIMED -> frame(bounds, surface.accent(), 1.8f, 0.36);
                case SELECTED -> held(bounds);
                case HINT_FROM, HINT_TO -> frame(bounds, surface.hint(), 1.8f, 0.18);
                case FOCUS -> focus(bounds);
            }
        }
        Rectangle from = byKind.get(Mark.Kind.HINT_FROM);
        Rectangle to = byKind.get(Mark.Kind.HINT_TO);
        if (from != null && to != null) {
            arrow(from, to);
        }
    }

    private void frame(Rectangle bounds, Color color, float weight, double wash) {
        Shape shape = around(bounds, unit * weight / 2 - 1);
        g.setColor(ColorFunctions.fade(color, (float) wash));
        g.fill(shape);
        g.setColor(color);
        g.setStroke(new BasicStroke(unit * weight));
        g.draw(shape);
    }

    /** Dashed and clear, as a place that is waiting, so that it differs from the cards in hand by more than colour. */
    private void target(Rectangle bounds) {
        float[] dashes = {unit * 3.4f, unit * 2.8f};
        g.setColor(surface.accent());
        g.setStroke(new BasicStroke(unit * 1.3f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(around(bounds, unit * 1.1));
    }

    private void held(Rectangle bounds) {
        g.setColor(ColorFunctions.fade(surface.accent(), 0.35f));
        g.setStroke(new BasicStroke(unit * 4));
        g.draw(around(bounds, unit * 2));
        frame(bounds, surface.accent(), 2, 0.42);
    }

    /** Stands clear of the card, so that it shows beside any other mark. */
    private void focus(Rectangle bounds) {
        Shape shape = around(bounds, unit * 2.2);
        g.setColor(KEYLINE);
        g.setStroke(new BasicStroke(unit * 2.1f));
        g.draw(shape);
        g.setColor(surface.focus());
        g.setStroke(new BasicStroke(unit * 1.3f));
        g.draw(shape);
    }

    private Shape around(Rectangle bounds, double margin) {
        double arc = unit * 6 + 2 * margin;
        return new RoundRectangle2D.Double(
                bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin, bounds.height + 2 * margin, arc, arc);
    }

    private void arrow(Rectangle from, Rectangle to) {
        Point2D tail = new Point2D.Double(from.getCenterX(), from.getCenterY());
        Point2D tip = new Point2D.Double(to.getCenterX(), to.getCenterY());
        double dx = tip.getX() - tail.getX();
        double dy = tip.getY() - tail.getY();
        // It bows downward, away from the top edge and the indices.
        double bow = dx < 0 ? -0.14 : 0.14;
        Point2D bend = new Point2D.Double(tail.getX() + dx / 2 - dy * bow, tail.getY() + dy / 2 + dx * bow);
        double angle = Math.atan2(tip.getY() - bend.getY(), tip.getX() - bend.getX());
        double head = unit * 10;
        Path2D point = new Path2D.Double();
        point.moveTo(0, 0);
        point.lineTo(-head, head * 0.55);
        point.lineTo(-head, -head * 0.55);
        point.closePath();
        AffineTransform place = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
        place.rotate(angle);
        Point2D neck = place.transform(new Point2D.Double(-head * 0.9, 0), null);
        Shape shaft =
                new QuadCurve2D.Double(tail.getX(), tail.getY(), bend.getX(), bend.getY(), neck.getX(), neck.getY());
        Area arrow = new Area(
                new BasicStroke(unit * 3.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shaft));
        arrow.add(new Area(place.createTransformedShape(point)));
        g.setColor(KEYLINE);
        g.setStroke(new BasicStroke(unit, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(arrow);
        g.setColor(surface.hint());
        g.fill(arrow);
    }
}
