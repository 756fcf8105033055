package dev.cardhouse.engine.weights;

/**
 * What the solver counts to judge a position. Each has a weight for each {@link Role}; the lower the sum, the nearer a
 * win seems. A card is "lower" than another if it goes to the foundations sooner. Plugins' weights spell these names in
 * lower case, so none may be renamed.
 */
public enum Feature {
    /** Each card. */
    CARD,

    /** Each face-down card. */
    HIDDEN,

    /** Each pile that is not empty. */
    USED,

    /** The square of the number of piles that are not empty. */
    BUSY,

    /** An eighth of the square of a pile's size. */
    CROWD,

    /** How far the bottom card is from the highest rank. */
    BASE,

    /** How far each card is from the highest rank. */
    LOW,

    /** Each card that can be built on fewer cards than others can. */
    RARE,
    /** Each card that is not built on the one beneath; in a pile that is not built on, that could not take it. */
    BREAK,

    /** Each card that is built on the one beneath but cannot move with it; elsewhere, that could be built on it. */
    SPLIT,

    /** The difference in rank across each break. */
    JUMP,

    /** Each card that lies above a lower one. */
    BURIES,

    /** Each break that lies above a lower card. */
    LOOSE,

    /** Each lower card that each card lies above. */
    DEPTH,

    /** Each card that lies above one that must go to its foundation first. */
    BLOCKS,

    /** Each break that lies above a card on which it could be built. */
    TRAPS,

    /** Each card above one that a foundation wants now. */
    DIG,

    /** Each card above one that a foundation wants after that. */
    SOON,

    /** Each column that has a face-down card. */
    HIDES,

    /** The square root of how many sequences and unseen cards a column has. */
    TANGLE,

    /** The square root of how many runs and unseen cards a column has. */
    PIECES,

    /** The square root of how many sequences lie on a column's face-down cards. */
    REACH,

    /** Each card that can be built on nothing, and is not at the bottom of its column. */
    STRANDED,

    /** Each sequence and unseen card that such a card lies above. */
    PINS,

    /** Each column on whose top card nothing can be built. */
    CLOSED,

    /** How hard a column is to empty, from 0 to 1. It levels off, so one more card matters least on the worst column. */
    CLUTTER,
    /** For each card of a run, how many of the run lie beneath it. */
    LENGTH,

    /**
     * How many cards must go to the foundations before the bottom card of a column can; with no columns, a cell's card.
     */
    WAIT,
    /** Each card that some column would take as it stands, counted once however many would. */
    WELCOME,

    /** For the whole table: each move made so far. */
    MOVE,
    /** For the whole table: each click on the stock so far. */
    DRAW,

    /** For the whole table: coming back to a position for the moves that park several cards. */
    FAR,
    /** For the whole table: each time that the search has already gone on from the piles that a move leaves. */
    REPEAT,
    /** For the whole table, where cards leave by being covered: each two of which neither could cover the other. */
    APART,
    /** For the whole table, in such a game: each card, the more the fewer others match it. */
    LONELY,
    /** For the whole table: having no empty pile to put a card in. */
    STUCK,

    /** For the whole table: the difference between the highest foundation and the lowest. */
    SPREAD,

    /** For the whole table: each card that is not yet in its place, where the goal is a pattern. */
    LEFT,
    /** For the whole table, in hints only: drawing, when a card could be turned up instead. */
    TURN,
    /** For the whole table, in hints only: if not 0, the cheapest line is hinted without trying it on samples. */
    TRUST;

    /** Whether it is about columns as wholes, which is worth counting for hints alone. */
    public boolean isOfShape() {
        return compareTo(HIDES) >= 0 && compareTo(WELCOME) <= 0;
    }

    boolean isOfTable() {
        return compareTo(MOVE) >= 0;
    }

    /** The least change of weight that makes a difference: small for those that add up quickly. */
    public int grain() {
        return switch (this) {
            case LOW, DEPTH, JUMP -> 1;
            case PINS, WAIT -> 4;
            case HIDES, TANGLE, PIECES, REACH, STRANDED, CLOSED, CLUTTER -> 24;
            case BASE, LENGTH, WELCOME, BUSY, CROWD, DIG, SOON, MOVE, DRAW, SPREAD -> 2;
            case FAR -> 16;
            default -> 8;
        };
    }
}
