package dev.cardhouse.app.cli;

/** Ends a command with status 1, and with its message as one line on standard error. */
final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadInput(String cause) {
        super(cause);
    }
}
