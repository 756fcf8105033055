package dev.cardhouse.themes.art;

import java.awt.Color;

/** Gives a colour to each role that a drawing names, so that one drawing serves every suit and theme. */
@FunctionalInterface
public interface Palette {
    Color color(String role);

    /** A palette that paints every role alike. */
    static Palette of(Color color) {
        return role -> color;
    }
}
