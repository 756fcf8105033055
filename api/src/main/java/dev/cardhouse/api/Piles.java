package dev.cardhouse.api;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * One or more piles that share their rules. Each method that describes them returns the same piles, for chaining.
 *
 * <p>Places are in <em>card units</em>: 1 is the width or height of a card with the gap beside it, and {@code 0, 0} is
 * the top left. The host scales the table to the window.
 *
 * <p>The player may take from a pile only if another {@linkplain #takesFrom takes from} it. When a face-down card comes
 * to the top of such a pile, it turns up.
 */
public interface Piles {
    /** Places the first pile's top left corner. The others follow in a row. */
    Piles at(double x, double y);

    /** Sets the distance from each pile to the next in its row, and from row to row. The default is 1 and 1. */
    Piles spacing(double across, double down);

    /** Starts a new row after this many piles. */
    Piles inRowsOf(int piles);

    /** Places every pile by itself: {@code x1, y1, x2, y2, …}. */
    Piles places(double... points);

    /** Spreads the cards so that all can be read. The host squeezes a fan that outgrows its room. */
    Piles fan(Fan fan);

    /**
     * Keeps at least this much length for each fan, in card units, its first card included. The default is 3. A fan also
     * uses any free table beyond that.
     */
    Piles room(double length);

    /** Spreads only the top few cards of each fan. */
    Piles showsTop(int cards);

    /** Deals face-down cards, under any face-up ones: one count for all the piles, or a count for each. */
    Piles dealDown(int... counts);

    /** Deals face-up cards: one count for all the piles, or a count for each. */
    Piles dealUp(int... counts);

    /**
     * Lays one of these cards face up on each pile, in every deal, under any that {@link #dealUp} adds. They are taken
     * out before the shuffle.
     */
    Piles dealFixed(Card... cards);

    /** Deals to this single pile, face down and under any face-up ones, all the cards that are left. */
    Piles dealRest();

    /** An empty pile takes a card of this rank. Without one of the {@code starts} rules, it takes nothing. */
    Piles startsWith(Rank rank);

    /**
     * An empty pile takes the cards that pass the test.
     *
     * @param cards completes "It starts only with …", such as {@code "a King or a Queen"}
     * @param test asked once for each card as the game loads
     */
    Piles startsWith(String cards, Predicate<Card> test);

    /** An empty pile takes any card. */
    Piles startsWithAny();

    /**
     * An empty pile takes the rank that the first of these piles began with, so that the deal can set it. While all are
     * empty any card will do, so add {@code keepsAtLeast(1)} if cards may leave them.
     */
    Piles startsWithSameRank();

    /** A card may go on the top card if it follows it in this order and these suits. */
    Piles builds(Order order, Suits suits);

    /**
     * A card may go on the top card if the test says so.
     *
     * @param rule completes "It builds …", such as {@code "up by twos"}
     * @param fits given the top card and then the new one; asked once for every two cards as the game loads
     */
    Piles builds(String rule, BiPredicate<Card, Card> fits);

    /** King and Ace are neighbours, wherever this pile builds or moves runs by an {@link Order}. */
    Piles wraps();

    /** Any card may go here, whether the pile is empty or not. */
    Piles acceptsAny();

    /**
     * The cards that pass the test may go here, whether the pile is empty or not.
     *
     * @param cards completes "It takes only …", such as {@code "Kings"}
     * @param test asked once for each card as the game loads
     */
    Piles accepts(String cards, Predicate<Card> test);

    /** Each pile holds at most this many cards. */
    Piles capacity(int cards);

    /** The player may not take the bottom cards of a pile, up to this many. */
    Piles keepsAtLeast(int cards);

    /** The player may move cards here from those piles, which may include these. */
    Piles takesFrom(Piles... sources);

    /** While a pile is empty it takes cards from those piles, in place of the ones named by {@link #takesFrom}. */
    Piles gapsTakeFrom(Piles... sources);

    /**
     * Cards that follow this pile's building rule may move together, in whole or in part. They may land only on piles
     * that also move groups. Without one of the {@code moves} rules, one card moves at a time.
     */
    Piles movesRuns();

    /** Like {@link #movesRuns()}, for runs that follow a rule of their own. */
    Piles movesRuns(Order order, Suits suits);

    /** Like {@link #movesRuns()}, for any face-up card with all that lies on it. */
    Piles movesAnyGroup();

    /** Returns one of the piles, counting from 1 as their names do. */
    Pile get(int number);

    /** Returns the piles in order. */
    List<Pile> all();

    /** Tells whether a pile is one of these. A {@link Veto} may ask. */
    boolean contains(Pile pile);
}
