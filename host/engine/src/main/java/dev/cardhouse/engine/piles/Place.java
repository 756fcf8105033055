package dev.cardhouse.engine.piles;

import dev.cardhouse.api.Fan;

/**
 * Where a pile lies, in card units.
 *
 * @param room the least length kept for its fan
 * @param shown how many of its top cards are spread
 */
public record Place(double x, double y, Fan fan, double room, int shown) {
    public boolean isFanned() {
        return fan != Fan.SQUARED;
    }

    public boolean fansDown() {
        return fan == Fan.DOWNWARD;
    }

    public boolean fansRight() {
        return fan == Fan.RIGHTWARD;
    }

    /** The right edge of the table that is kept for this pile. */
    public double right() {
        return x + (fansRight() ? room : 1);
    }

    /** The bottom edge of the table that is kept for this pile. */
    public double bottom() {
        return y + (fansDown() ? room : 1);
    }
}
