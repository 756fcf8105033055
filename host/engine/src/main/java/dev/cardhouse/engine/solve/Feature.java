package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.PileRule;

/**
 * What the solver counts to judge a position. Each has a weight for each {@link Role}; the lower the sum, the nearer a
 * win seems. A card is "lower" than another if it goes to the foundations sooner.
 */
enum Feature {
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

    /** For the whole table: each move made so far. */
    MOVE,
    /** For the whole table: each click on the stock so far. */
    DRAW,

    /** For the whole table: coming back to a position for the moves that park several cards. */
    FAR,
    /** For the whole table: having no empty pile to put a card in. */
    STUCK,

    /** For the whole table: the difference between the highest foundation and the lowest. */
    SPREAD,

    /** For the whole table, in hints only: drawing, when a card could be turned up instead. */
    TURN;

    boolean isOfTable() {
        return compareTo(MOVE) >= 0;
    }

    /** Whether this can tell two positions apart by what lies in this pile, and so is worth learning a weight for. */
    boolean matters(Shape shape, int pile) {
        Role role = shape.roles[pile];
        PileRule rule = shape.rules.pile(pile);
        boolean talon = Bits.has(shape.talonPiles(), pile);
        boolean read = role != Role.DONE && !Bits.has(shape.counted(), pile);
        boolean deep = read && role != Role.CELL && (role != Role.SUPPLY || rule.dealt() > 1);
        return switch (this) {
            case MOVE -> true;
            case DRAW, TURN -> shape.rules.draw().isPresent();
            case FAR -> shape.lot != null;
            case STUCK -> role == Role.BUILD || role == Role.SORT;
            case SPREAD -> shape.ladder != null;
            case CARD -> role != Role.DONE && !(talon && role == Role.STOCK);
            case HIDDEN -> deep && rule.dealtDown() > 0;
            case BUSY -> role != Role.DONE && rule.group().count() > 1;
            case LOW -> read;
            case RARE -> deep && shape.ladder == null && role == Role.SUPPLY;
            case CROWD -> deep || (role == Role.SUPPLY && rule.dealt() > 1);
            case SPLIT -> role == Role.SORT || role == Role.PARK || role == Role.HEAP;
            case BLOCKS, DIG, SOON -> deep && shape.ladder != null;
            default -> deep;
        };
    }

    /** The least change of weight that makes a difference: small for those that add up quickly. */
    int grain() {
        return switch (this) {
            case LOW, DEPTH, JUMP -> 1;
            case BASE, BUSY, CROWD, DIG, SOON, MOVE, DRAW, SPREAD -> 2;
            case FAR -> 16;
            default -> 8;
        };
    }
}
