package dev.cardhouse.engine.weights;

/**
 * What the solver counts to judge a position. Each has a weight for each {@link Role}; the lower the sum, the nearer a
 * win seems. A card is "lower" than another if it goes to the foundations sooner.
 */
public enum Feature {
    /** Each card. */
    CARD("card"),

    /** Each face-down card. */
    HIDDEN("hidden"),

    /** Each pile that is not empty. */
    USED("used"),

    /** The square of the number of piles that are not empty. */
    BUSY("busy"),

    /** An eighth of the square of a pile's size. */
    CROWD("crowd"),

    /** How far the bottom card is from the highest rank. */
    BASE("base"),

    /** How far each card is from the highest rank. */
    LOW("low"),

    /** Each card that can be built on fewer cards than others can. */
    RARE("rare"),
    /** Each card that is not built on the one beneath; in a pile that is not built on, that could not take it. */
    BREAK("break"),

    /** Each card that is built on the one beneath but cannot move with it; elsewhere, that could be built on it. */
    SPLIT("split"),

    /** The difference in rank across each break. */
    JUMP("jump"),

    /** Each card that lies above a lower one. */
    BURIES("buries"),

    /** Each break that lies above a lower card. */
    LOOSE("loose"),

    /** Each lower card that each card lies above. */
    DEPTH("depth"),

    /** Each card that lies above one that must go to its foundation first. */
    BLOCKS("blocks"),

    /** Each break that lies above a card on which it could be built. */
    TRAPS("traps"),

    /** Each card above one that a foundation wants now. */
    DIG("dig"),

    /** Each card above one that a foundation wants after that. */
    SOON("soon"),

    /** Each column that has a face-down card. */
    HIDES("hides"),

    /** The square root of how many sequences and unseen cards a column has. */
    TANGLE("tangle"),

    /** The square root of how many runs and unseen cards a column has. */
    PIECES("pieces"),

    /** The square root of how many sequences lie on a column's face-down cards. */
    REACH("reach"),

    /** Each card that can be built on nothing, and is not at the bottom of its column. */
    STRANDED("stranded"),

    /** Each sequence and unseen card that such a card lies above. */
    PINS("pins"),

    /** Each column on whose top card nothing can be built. */
    CLOSED("closed"),

    /** For each card of a run, how many of the run lie beneath it. */
    LENGTH("length"),

    /** Each card that some column would take as it stands, counted once however many would. */
    WELCOME("welcome"),

    /** For the whole table: each move made so far. */
    MOVE("move"),
    /** For the whole table: each click on the stock so far. */
    DRAW("draw"),

    /** For the whole table: coming back to a position for the moves that park several cards. */
    FAR("far"),
    /** For the whole table: each time that the search has already gone on from the piles that a move leaves. */
    REPEAT("repeat"),
    /** For the whole table, where cards leave by being covered: each two of which neither could cover the other. */
    APART("apart"),
    /** For the whole table, in such a game: each card, the more the fewer others match it. */
    LONELY("lonely"),
    /** For the whole table: having no empty pile to put a card in. */
    STUCK("stuck"),

    /** For the whole table: the difference between the highest foundation and the lowest. */
    SPREAD("spread"),

    /** For the whole table: each card that is not yet in its place, where the goal is a pattern. */
    LEFT("left"),
    /** For the whole table, in hints only: drawing, when a card could be turned up instead. */
    TURN("turn"),
    /** For the whole table, in hints only: if not 0, the cheapest line is hinted without trying it on samples. */
    TRUST("trust");

    /** As plugins' weights spell it, so it never changes. */
    final String id;

    Feature(String id) {
        this.id = id;
    }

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
            case PINS -> 4;
            case HIDES, TANGLE, PIECES, REACH, STRANDED, CLOSED -> 24;
            case BASE, LENGTH, WELCOME, BUSY, CROWD, DIG, SOON, MOVE, DRAW, SPREAD -> 2;
            case FAR -> 16;
            default -> 8;
        };
    }
}
