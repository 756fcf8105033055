package dev.cardhouse.engine.solve.analysis;

import static dev.cardhouse.engine.mechanics.RuleFeature.ANY_GROUP;
import static dev.cardhouse.engine.mechanics.RuleFeature.BOTTOM_CARD;
import static dev.cardhouse.engine.mechanics.RuleFeature.CAPACITY;
import static dev.cardhouse.engine.mechanics.RuleFeature.CLEARING;
import static dev.cardhouse.engine.mechanics.RuleFeature.CLOSING_GAPS;
import static dev.cardhouse.engine.mechanics.RuleFeature.CONDITION;
import static dev.cardhouse.engine.mechanics.RuleFeature.COUNT_GOAL;
import static dev.cardhouse.engine.mechanics.RuleFeature.COVERED_FLOW;
import static dev.cardhouse.engine.mechanics.RuleFeature.COVERS;
import static dev.cardhouse.engine.mechanics.RuleFeature.DIRECTION;
import static dev.cardhouse.engine.mechanics.RuleFeature.DISCARDING;
import static dev.cardhouse.engine.mechanics.RuleFeature.DRAW;
import static dev.cardhouse.engine.mechanics.RuleFeature.EMPTYING_GOAL;
import static dev.cardhouse.engine.mechanics.RuleFeature.END_RANK;
import static dev.cardhouse.engine.mechanics.RuleFeature.FACE_DOWN_CARDS;
import static dev.cardhouse.engine.mechanics.RuleFeature.FOUNDATION_GOAL;
import static dev.cardhouse.engine.mechanics.RuleFeature.GAP_BLOCKED_DRAW;
import static dev.cardhouse.engine.mechanics.RuleFeature.GAP_SOURCES;
import static dev.cardhouse.engine.mechanics.RuleFeature.GATHERING;
import static dev.cardhouse.engine.mechanics.RuleFeature.KEPT_CARDS;
import static dev.cardhouse.engine.mechanics.RuleFeature.MIXED_FACES;
import static dev.cardhouse.engine.mechanics.RuleFeature.NEEDED_CARD;
import static dev.cardhouse.engine.mechanics.RuleFeature.NEIGHBOURS;
import static dev.cardhouse.engine.mechanics.RuleFeature.PAIRS;
import static dev.cardhouse.engine.mechanics.RuleFeature.REFILL;
import static dev.cardhouse.engine.mechanics.RuleFeature.RIGHT_START;
import static dev.cardhouse.engine.mechanics.RuleFeature.ROWS;
import static dev.cardhouse.engine.mechanics.RuleFeature.RUNS;
import static dev.cardhouse.engine.mechanics.RuleFeature.RUN_GOAL;
import static dev.cardhouse.engine.mechanics.RuleFeature.SAME_RANK_START;
import static dev.cardhouse.engine.mechanics.RuleFeature.SECOND_CARD;
import static dev.cardhouse.engine.mechanics.RuleFeature.SHUFFLED_REDEAL;
import static dev.cardhouse.engine.mechanics.RuleFeature.TURN_OVER;
import static dev.cardhouse.engine.mechanics.RuleFeature.TWIN_CARDS;
import static dev.cardhouse.engine.mechanics.RuleFeature.UNLIKE_PILES;
import static dev.cardhouse.engine.mechanics.RuleFeature.WAITING_DRAW;
import static dev.cardhouse.engine.mechanics.RuleFeature.WHOLE_PILES;

import dev.cardhouse.engine.mechanics.RuleFeature;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The ways of leaving positions out of a search without losing a win. Each lists the mechanisms that it is proved for,
 * and is off in a game that uses any other; none is proved for a veto. Where a proof holds only for some piles, {@link
 * GameAnalysis} finds those.
 */
public enum Pruning {
    /**
     * Piles that no rule tells apart may change places, since a win from one order is a win from the other. Piles are
     * told apart by a draw onto them that is still to come, by covers, rows, neighbours and gatherings, by a starting
     * rank that they share, and by a forced move that takes from them, unless it only clears runs to foundations with
     * room for all.
     */
    SYMMETRY(Proofs.OF_FINGERPRINTS),

    /** Of a pile that no card ever leaves, only what it takes next matters, unless a rule reads below its top card. */
    SINKS(Proofs.OF_FINGERPRINTS),

    /**
     * A card that nothing can need goes to its foundation at once: any win can be replayed without it, as {@link
     * SafeMoveProof} argues. That replay must change nothing else. So the foundations take single cards from every
     * playable pile in one fixed order, and no draw, refill or cover touches them. Taking the card may not set off a
     * refill, nor change what a refill or the next pass through the stock brings. Where any group moves, cards may not
     * be buried at random. A move of a whole pile, or of all its face-up cards, is still one without the card.
     */
    SAFE_MOVES(COVERS, MIXED_FACES, DRAW, TURN_OVER, REFILL, FACE_DOWN_CARDS, TWIN_CARDS, RUNS, ANY_GROUP, WHOLE_PILES),

    /**
     * Drawing waits until a drawn card is to be played. Where a draw only changes which card one waste shows, it
     * commutes with every move that leaves that waste alone. So neither pile may be built on, covered or part of a
     * forced move, and the goal must ask for both to be emptied, or neither.
     */
    LATE_DRAWS(
            EMPTYING_GOAL,
            FACE_DOWN_CARDS,
            TWIN_CARDS,
            RUNS,
            ANY_GROUP,
            COVERS,
            DRAW,
            TURN_OVER,
            PAIRS,
            SECOND_CARD,
            REFILL,
            WHOLE_PILES,
            END_RANK,
            DIRECTION,
            NEEDED_CARD),

    /**
     * A card goes to a cell only on the way to another move from or onto its column, since waiting only leaves more
     * cells free. {@link LateParking} checks that the cell gives the card no move that its column did not.
     */
    LATE_PARKING(TWIN_CARDS),

    /**
     * Positions count as one if they differ only in which of two like cards a run lies on, as the run can change over
     * when one of them is to leave the columns. Runs must follow the building rule, ranks may not wrap round, and the
     * columns may not be drawn to, refilled or limited in size. {@code SwapGenerator} has the argument.
     */
    LIKE_BASES(DRAW, TURN_OVER, REFILL, FACE_DOWN_CARDS, TWIN_CARDS, RUNS),
    /**
     * Two cards of one rank count as one if every pile's rule treats them alike, since a win with one is then a win with the
     * other in its place.
     */
    LIKE_SUITS(EMPTYING_GOAL, DRAW, TURN_OVER, REFILL, FACE_DOWN_CARDS, TWIN_CARDS),

    /** A pile's last card waits while a like card tops another pile. {@link LikeCards} has the argument. */
    LIKE_CARDS(EMPTYING_GOAL, DRAW, TURN_OVER, FACE_DOWN_CARDS, TWIN_CARDS),
    /** A card that is of no use where it lies leaves at once. {@link SafeDiscards} has the argument. */
    SAFE_DISCARDS(EMPTYING_GOAL, COVERS, DRAW, TURN_OVER, PAIRS, SECOND_CARD, NEEDED_CARD, FACE_DOWN_CARDS, TWIN_CARDS),
    /** A game of pairs is lost if it would be with the whole stock at hand. {@code FreeStock} has the argument. */
    FREE_STOCK(EMPTYING_GOAL, COVERS, DRAW, TURN_OVER, PAIRS, SECOND_CARD, FACE_DOWN_CARDS),
    /**
     * A game of building is lost if it would be with the stock, and every card that has moved, free to lie anywhere.
     * {@code LooseCards} has the argument.
     */
    LOOSE_CARDS(DRAW, TURN_OVER, FACE_DOWN_CARDS, RUNS),
    /** A position is lost if cards that must move each wait for another. {@code Deadlocks} has the argument. */
    DEADLOCKS(RUN_GOAL, DRAW, TURN_OVER, GATHERING, SHUFFLED_REDEAL, FACE_DOWN_CARDS, RUNS, ANY_GROUP),
    /** A game of discarding is lost if its last deals cannot be cleared. {@code LastDeals} has the argument. */
    LAST_DEALS(
            EMPTYING_GOAL,
            COUNT_GOAL,
            DRAW,
            GAP_BLOCKED_DRAW,
            WAITING_DRAW,
            NEEDED_CARD,
            FACE_DOWN_CARDS,
            RUNS,
            ANY_GROUP),
    /** A position is lost once some cards outnumber their bases. {@link CountingBound} has the argument. */
    COUNTING(COVERS, DRAW, TURN_OVER, EMPTYING_GOAL, FACE_DOWN_CARDS);

    /** The list that two prunings share, as one argument proves both. */
    private static final class Proofs {
        // Each rule says which piles it tells apart by their order, and which it watches. Those are left alone.
        static final RuleFeature[] OF_FINGERPRINTS = {
            EMPTYING_GOAL, COUNT_GOAL, RUN_GOAL, FACE_DOWN_CARDS, MIXED_FACES, TWIN_CARDS, RUNS, ANY_GROUP, COVERS,
            COVERED_FLOW, DRAW, GAP_BLOCKED_DRAW, WAITING_DRAW, TURN_OVER, GATHERING, SHUFFLED_REDEAL, PAIRS, REFILL,
            CLEARING, CLOSING_GAPS, DISCARDING, ROWS, NEIGHBOURS, NEEDED_CARD, RIGHT_START, WHOLE_PILES, CONDITION,
            BOTTOM_CARD, SECOND_CARD, END_RANK, DIRECTION
        };
    }

    public static final Set<Pruning> ALL = Set.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // It is an unmodifiable copy.
    private final Set<RuleFeature> provedFor;

    Pruning(RuleFeature... further) {
        // Every proof goes by kinds of pile, and takes each one's own limits into account.
        Set<RuleFeature> all =
                EnumSet.of(FOUNDATION_GOAL, UNLIKE_PILES, CAPACITY, KEPT_CARDS, GAP_SOURCES, SAME_RANK_START);
        all.addAll(List.of(further));
        provedFor = Set.copyOf(all);
    }

    public Set<RuleFeature> provedFor() {
        return provedFor;
    }

    public boolean isProvedFor(Set<RuleFeature> used) {
        return provedFor.containsAll(used);
    }
}
