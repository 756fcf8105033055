package dev.cardhouse.engine.mechanics;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.piles.PileWording;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.text.Phrase;
import java.util.List;
import java.util.Set;

/** Cards that go by themselves, after any move, from one set of piles to an empty pile of another. */
public sealed interface ForcedMove extends Mechanic {
    long sources();

    long targets();

    /** The most cards that it lays on a pile. */
    int length();

    /** Makes the move once, if it is due among the piles that are not covered. */
    boolean apply(Board board, long open);

    /** An empty pile takes the top card of the first source that has one. */
    record Refilling(long sources, long targets) implements ForcedMove {
        @Override
        public int length() {
            return 1;
        }

        @Override
        public boolean apply(Board board, long open) {
            long gaps = targets & open & ~board.occupied();
            long stocked = sources & open & board.occupied();
            boolean due = gaps != 0 && stocked != 0;
            if (due) {
                board.dealUp(Step.Kind.REFILL, Bits.first(stocked), Bits.first(gaps));
            }
            return due;
        }

        @Override
        public Set<Mechanism> mechanisms() {
            return Set.of(Mechanism.REFILL);
        }

        @Override
        public List<Route> routes() {
            return List.of(new Route(Step.Kind.REFILL, sources, targets));
        }

        @Override
        public List<Phrase> describe(PileWording piles) {
            return List.of(phrase("rules.refill", piles.oneOf(targets), piles.oneOf(sources)));
        }
    }

    /** A complete run leaves its pile. */
    record RunClearing(long sources, long targets, int length, Runs run) implements ForcedMove {
        @Override
        public boolean apply(Board board, long open) {
            long gaps = targets & open & ~board.occupied();
            for (long left = gaps == 0 ? 0 : sources & open; left != 0; left &= left - 1) {
                int pile = Bits.first(left);
                if (board.size(pile) >= length && Runs.length(board, pile, run.links(), length) == length) {
                    board.shift(Step.Kind.CLEAR, pile, Bits.first(gaps), length);
                    return true;
                }
            }
            return false;
        }

        @Override
        public Set<Mechanism> mechanisms() {
            return Set.of(Mechanism.CLEARING);
        }

        @Override
        public List<Route> routes() {
            return List.of(new Route(Step.Kind.CLEAR, sources, targets));
        }

        @Override
        public List<Phrase> describe(PileWording piles) {
            return List.of(phrase("rules.clearing", length, piles.oneOf(sources), run.wording(), piles.oneOf(targets)));
        }
    }
}
