package dev.cardhouse.app.window.session;

import dev.cardhouse.engine.play.Play;

/** How the game on the table has just changed. */
public record Change(Kind kind, Play before, Play after) {
    /** What brought it about. */
    public enum Kind {
        /** Another game, with cards that are yet to be dealt out. */
        DEALT,
        /** Another game, as it was left. */
        SEATED,
        MOVED,
        UNDONE,
        REDONE,
        /** Any number of turns back or forward. */
        JUMPED
    }

    public boolean isAnotherGame() {
        return kind == Kind.DEALT || kind == Kind.SEATED;
    }
}
