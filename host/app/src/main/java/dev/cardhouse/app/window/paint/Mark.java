package dev.cardhouse.app.window.paint;

import java.awt.Rectangle;

/** A frame around cards or an empty pile, to draw the eye. */
public record Mark(Kind kind, Rectangle bounds) {
    /** What the frame says. */
    public enum Kind {
        /** The cards in hand could go here. */
        TARGET,
        /** They would, if let go now. */
        AIMED,
        SELECTED,
        HINT_FROM,
        HINT_TO,
        FOCUS
    }
}
