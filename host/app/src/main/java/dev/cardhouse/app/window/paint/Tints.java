package dev.cardhouse.app.window.paint;

import java.awt.Color;

/** Colours made from a surface's own. */
final class Tints {
    private Tints() {}

    static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }
}
