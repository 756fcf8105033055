package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Moves;

/** An edge of the search as an int that is not negative: a move, and above it what has to be done to make it. */
final class Edges {
    private static final int MOVE_BITS = 20;
    private static final int PARKED = 1 << 29;
    private static final int RUN = 1 << 30;

    /** Stands for the far edges of a position, until the search comes back for them. */
    static final int FAR = PARKED | RUN;

    private Edges() {}

    /** A move after some clicks on the stock. */
    static int drawn(int draws, int move) {
        return (draws << MOVE_BITS) | move;
    }

    /** A move after parking up to 15 cards off each of its piles. */
    static int parked(int offSource, int offTarget, int move) {
        return PARKED | (offTarget << (MOVE_BITS + 4)) | (offSource << MOVE_BITS) | move;
    }

    /** The move of a group, made card by card. */
    static int run(int move) {
        return RUN | move;
    }

    static int move(int edge) {
        return edge & ((1 << MOVE_BITS) - 1);
    }

    static boolean isParked(int edge) {
        return (edge & PARKED) != 0;
    }

    static boolean isRun(int edge) {
        return (edge & RUN) != 0;
    }

    static int offSource(int edge) {
        return (edge >> MOVE_BITS) & 15;
    }

    static int offTarget(int edge) {
        return (edge >> (MOVE_BITS + 4)) & 15;
    }

    static int drawsBefore(int edge) {
        return edge < PARKED ? edge >> MOVE_BITS : 0;
    }

    /** How many times it clicks the stock in all. */
    static int draws(int edge) {
        return edge == Moves.DRAW ? 1 : drawsBefore(edge);
    }
}
