package dev.cardhouse.engine.play;

/** A move that the rules refuse. The message is the rule, as a sentence for the player. */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    IllegalMoveException(String rule) {
        super(rule);
    }
}
