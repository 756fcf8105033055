package dev.cardhouse.engine.mechanics;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.piles.PileWording;
import dev.cardhouse.engine.text.Phrase;
import java.util.List;
import java.util.Set;

/** How a game is won. */
public sealed interface Goal extends Mechanic {
    /** The set of piles that are empty in any win. */
    long toEmpty();

    /** The set of piles where every card must end, if the goal has such. */
    long foundations();

    boolean isReached(Board board);

    /** How many cards stand between a board and a win. */
    int cardsLeft(Board board);

    @Override
    default List<Route> routes() {
        return List.of();
    }

    /** Every card is on the foundations. */
    record AllCardsIn(long foundations, long toEmpty, int cards) implements Goal {
        @Override
        public boolean isReached(Board board) {
            return (board.occupied() & toEmpty) == 0;
        }

        @Override
        public int cardsLeft(Board board) {
            return board.cardsIn(toEmpty);
        }

        @Override
        public Set<Mechanism> mechanisms() {
            return Set.of(Mechanism.FOUNDATION_GOAL);
        }

        @Override
        public List<Phrase> describe(PileWording piles) {
            return List.of(phrase("rules.goal.allCardsIn", cards, piles.allOf(foundations)));
        }
    }

    /** Some piles are empty, wherever their cards went. */
    record Emptied(long toEmpty) implements Goal {
        @Override
        public long foundations() {
            return 0;
        }

        @Override
        public boolean isReached(Board board) {
            return (board.occupied() & toEmpty) == 0;
        }

        @Override
        public int cardsLeft(Board board) {
            return board.cardsIn(toEmpty);
        }

        @Override
        public Set<Mechanism> mechanisms() {
            return Set.of(Mechanism.EMPTYING_GOAL);
        }

        @Override
        public List<Phrase> describe(PileWording piles) {
            return List.of(phrase("rules.goal.empty", piles.allOf(toEmpty)));
        }
    }
}
