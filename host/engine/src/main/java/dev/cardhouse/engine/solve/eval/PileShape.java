package dev.cardhouse.engine.solve.eval;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.weights.Feature;
import dev.cardhouse.engine.weights.Role;
import dev.cardhouse.engine.weights.Weights;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prices what a column is like as a whole, which no sum over its cards can say: that a second break does less harm
 * than the first, for one. Only a player who cannot see what is coming needs that. Immutable.
 */
final class PileShape {
    private static final int UNIT = 16;
    private static final int[] ROOTS = IntStream.rangeClosed(0, Moves.MOST_CARDS)
            .map(count -> (int) Math.round(UNIT * Math.sqrt(count)))
            .toArray();

    // What is left of the hope of emptying a column after each sequence, each further run, and each card with no base.
    private static final double SEQUENCE_HOPE = 0.75;
    private static final double RUN_HOPE = 0.2;
    private static final double HOMELESS_HOPE = 0.07;

    private final CardRelation onto;
    private final CardRelation links;
    private final long homeless;
    private final int hides;
    private final int tangle;
    private final int pieces;
    private final int reach;
    private final int stranded;
    private final int pins;
    private final int closed;
    private final int clutter;
    private final int length;

    private PileShape(PileKind kind, Role role, Weights weights) {
        onto = kind.building().onto();
        Runs runs = kind.runs();
        links = runs == null ? CardRelation.NONE : runs.links();
        homeless = ~IntStream.range(0, Cards.FACES).mapToLong(onto::above).reduce(0, (all, cards) -> all | cards);
        hides = weights.get(role, Feature.HIDES);
        tangle = weights.get(role, Feature.TANGLE);
        pieces = weights.get(role, Feature.PIECES);
        reach = weights.get(role, Feature.REACH);
        stranded = weights.get(role, Feature.STRANDED);
        pins = weights.get(role, Feature.PINS);
        closed = weights.get(role, Feature.CLOSED);
        clutter = weights.get(role, Feature.CLUTTER);
        length = weights.get(role, Feature.LENGTH);
    }

    /** Null if the shape of such piles has no price. */
    static @Nullable PileShape of(PileKind kind, Role role, Weights weights) {
        boolean priced =
                Stream.of(Feature.values()).anyMatch(feature -> feature.isOfShape() && weights.get(role, feature) != 0);
        return priced && role.builds() ? new PileShape(kind, role, weights) : null;
    }

    /** For a pile that is not empty, where this many of its bottom cards may not be read. */
    int price(Board board, int pile, int unknown) {
        int size = board.size(pile);
        int first = Math.min(unknown, size);
        int price = 0;
        int sequences = 0;
        int groups = 0;
        int run = 0;
        int below = -1;
        double hope = 1;
        for (int i = first; i < size; i++) {
            int face = Cards.face(board.card(pile, i));
            boolean built = below >= 0 && onto.allows(below, face);
            run = built && links.allows(below, face) ? run + 1 : 0;
            price += length * run;
            price += i > 0 && (homeless >>> face & 1) != 0 ? stranded + pins * (first + sequences) : 0;
            hope *= (run > 0 ? 1 : built ? RUN_HOPE : SEQUENCE_HOPE)
                    * ((homeless >>> face & 1) == 0 ? 1 : HOMELESS_HOPE);
            sequences += built ? 0 : 1;
            groups += run > 0 ? 0 : 1;
            below = face;
        }
        price += (int) (clutter * (1 - hope));
        price += below >= 0 && onto.above(below) == 0 ? closed : 0;
        // The card that has just been turned up is one of those that may not be read.
        int buried = first > 0 && Cards.isDown(board.card(pile, 0)) ? hides + reach * ROOTS[sequences] / UNIT : 0;
        return price + buried + (tangle * ROOTS[first + sequences] + pieces * ROOTS[first + groups]) / UNIT;
    }
}
