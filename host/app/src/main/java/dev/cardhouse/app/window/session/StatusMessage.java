package dev.cardhouse.app.window.session;

/** A line for the status bar and for screen readers. */
public record StatusMessage(String text, Kind kind) {
    /** Why it is said. */
    public enum Kind {
        NEWS,
        /** A search has begun, and the next message will take this one's place. */
        WORKING,
        HINT,
        REFUSAL,
        /** What a notice already shows, for screen readers alone. */
        SPOKEN
    }
}
