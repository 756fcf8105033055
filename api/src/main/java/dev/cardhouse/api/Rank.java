package dev.cardhouse.api;

/** The thirteen ranks, Ace low. */
public enum Rank {
    ACE,
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE,
    TEN,
    JACK,
    QUEEN,
    KING;

    /** Returns 1 for the Ace, up to 13 for the King. */
    @SuppressWarnings("EnumOrdinal") // The order of the ranks is as old as the pack.
    public int value() {
        return ordinal() + 1;
    }
}
