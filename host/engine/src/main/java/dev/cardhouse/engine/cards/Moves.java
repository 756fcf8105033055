package dev.cardhouse.engine.cards;

/**
 * A move as an int of 20 bits: from one pile to another with a count of cards, or {@link #DRAW}. The rules know whether
 * a move between two piles places a card or pairs two.
 */
public final class Moves {
    /** A click on the stock, whether it draws or redeals. */
    public static final int DRAW = 0;

    /** No game has more cards, and so no move either. */
    public static final int MOST_CARDS = 208;

    private Moves() {}

    /** The count is 1 to 255. */
    public static int of(int from, int to, int count) {
        return from | to << 6 | count << 12;
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return move >> 6 & 63;
    }

    public static int count(int move) {
        return move >> 12 & 255;
    }
}
