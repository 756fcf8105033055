package dev.cardhouse.api;

/** The four suits. */
public enum Suit {
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES;

    /** Returns true for diamonds and hearts. */
    public boolean isRed() {
        return this == DIAMONDS || this == HEARTS;
    }
}
