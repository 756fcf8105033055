package dev.cardhouse.engine.solve.moves;

import dev.cardhouse.engine.cards.Moves;

/** An edge of the search as an int that is not negative: a move, and above it what has to be done to make it. */
public final class Edges {
    private static final int MOVE_BITS = Moves.BITS;
    private static final int PARKED = 1 << 29;
    private static final int RUN = 1 << 30;

    /** Stands for the far edges of a position, until the search comes back for them. */
    public static final int FAR = PARKED | RUN;

    /** Filling the gaps that hold up a draw, and then drawing. */
    public static final int FILL_AND_DRAW = RUN | Moves.DRAW;

    private Edges() {}

    /** A move after some clicks on the stock. */
    public static int drawn(int draws, int move) {
        return (draws << MOVE_BITS) | move;
    }

    /** A move after parking up to 15 cards off each of its piles. */
    public static int parked(int offSource, int offTarget, int move) {
        return PARKED | (offTarget << (MOVE_BITS + 4)) | (offSource << MOVE_BITS) | move;
    }

    /** The move of a group, made card by card. */
    public static int run(int move) {
        return RUN | move;
    }

    /** The move of a run to a like card, and then of the card that it lay on to another pile. */
    static int swapped(int move, int exit) {
        return RUN | ((exit + 1) << MOVE_BITS) | move;
    }

    /**
     * The pile that the uncovered card of a {@link #swapped} edge goes to; -1 for any other edge that {@link #isRun}.
     */
    static int exit(int edge) {
        return ((edge & ~RUN) >> MOVE_BITS) - 1;
    }

    public static int move(int edge) {
        return edge & ((1 << MOVE_BITS) - 1);
    }

    public static boolean isParked(int edge) {
        return (edge & PARKED) != 0;
    }

    public static boolean isRun(int edge) {
        return (edge & RUN) != 0;
    }

    public static int offSource(int edge) {
        return (edge >> MOVE_BITS) & 15;
    }

    public static int offTarget(int edge) {
        return (edge >> (MOVE_BITS + 4)) & 15;
    }

    public static int drawsBefore(int edge) {
        return edge < PARKED ? edge >> MOVE_BITS : 0;
    }

    /** How many times it clicks the stock in all. */
    public static int draws(int edge) {
        return isDraw(edge) ? 1 : drawsBefore(edge);
    }

    /** Whether it ends with a click on the stock. */
    public static boolean isDraw(int edge) {
        return edge == Moves.DRAW || edge == FILL_AND_DRAW;
    }
}
