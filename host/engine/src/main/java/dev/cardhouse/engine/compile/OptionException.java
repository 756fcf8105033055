package dev.cardhouse.engine.compile;

/** A game was asked for an option or a value that it does not have. The message says which it has. */
public final class OptionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    OptionException(String message) {
        super(message);
    }
}
