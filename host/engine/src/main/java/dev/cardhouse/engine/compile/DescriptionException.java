package dev.cardhouse.engine.compile;

/** A game's description cannot work. The message names the cause, and how to mend it. */
public final class DescriptionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DescriptionException(String message) {
        super(message);
    }

    DescriptionException(String message, Throwable cause) {
        super(message, cause);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new DescriptionException(otherwise);
        }
    }
}
