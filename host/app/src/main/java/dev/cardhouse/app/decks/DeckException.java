package dev.cardhouse.app.decks;

/** A deck cannot be used. The message is a sentence for the player that says why. */
@SuppressWarnings("serial")
final class DeckException extends Exception {
    DeckException(String reason) {
        super(reason);
    }
}
