package dev.cardhouse.engine.play;

/** A move that the rules refuse. The message is the rule, as a sentence for the player. */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int index;

    IllegalMoveException(int index, String rule) {
        super(rule);
        this.index = index;
    }

    /** Which of the turn's moves it is, counted from 0. */
    public int index() {
        return index;
    }
}
