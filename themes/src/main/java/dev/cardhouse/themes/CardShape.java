package dev.cardhouse.themes;

import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;

/** The rounded rectangle that cards and empty piles share. */
final class CardShape {
    /** Card art is drawn on a card of this size, whatever size it is painted at. */
    static final double WIDTH = 200;

    static final double HEIGHT = 280;

    private static final double CORNER_RADIUS = 13;

    private CardShape() {}

    static Shape inset(double w, double h, double by) {
        double arc = 2 * Math.max(0, CORNER_RADIUS * w / WIDTH - by);
        return new RoundRectangle2D.Double(by, by, w - 2 * by, h - 2 * by, arc, arc);
    }
}
