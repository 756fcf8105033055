package dev.cardhouse.engine.solve.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Suit;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import dev.cardhouse.engine.weights.Weights;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastDealsTest {
    private static final int RANKS = 6;
    private static final int DEALS = Integer.getInteger("solver.games", 600) / 4;

    /** These games are long enough for a win to need a card that could have been discarded deals earlier. */
    @ParameterizedTest
    @CsvSource({"3, 0, false", "3, 1, false", "2, 0, true"})
    void itProvesExactlyTheLostDealsOfAShortAcesUp(int columns, int faceDown, boolean groups) {
        Rules rules = acesUp(columns, faceDown, groups, false);
        Solver unpruned = new Solver(rules, Weights.defaults(), Set.of());
        Set<Verdict> met = new HashSet<>();
        for (int deal = 1; deal <= DEALS; deal++) {
            Position start = rules.deal(deal);
            LastDeals proof = Objects.requireNonNull(LastDeals.fitting(rules, start));
            boolean lost = false;
            for (long before = -1; !lost && proof.work() > before; ) {
                before = proof.work();
                lost = proof.provesLost(new Board(start), Long.MAX_VALUE);
            }
            Verdict verdict = unpruned.solve(start, Budget.BY_WORK).verdict();

            assertThat(verdict).as("deal %d", deal).isEqualTo(lost ? Verdict.UNWINNABLE : Verdict.WINNABLE);
            met.add(verdict);
        }
        assertThat(met).hasSize(2);
    }

    /** A group would take cards along that nothing frees. */
    @Test
    void itIsOffWhereTheDiscardTakesGroups() {
        Rules rules = acesUp(3, 0, true, true);

        assertThat(LastDeals.fitting(rules, rules.deal(1))).isNull();
    }

    private static Rules acesUp(int count, int faceDown, boolean groups, boolean discardsGroups) {
        return Miniatures.rules(table -> {
            table.cards(Card.deck().stream()
                    .filter(card -> List.of(Suit.values()).indexOf(card.suit()) < count
                            && card.rank().value() <= RANKS)
                    .toList());
            Piles columns = table.piles("column", count).dealDown(faceDown).dealUp(1);
            columns.startsWithAny().takesFrom(columns);
            if (groups) {
                columns.movesAnyGroup();
            }
            Piles stock = table.piles("stock", 1).dealRest();
            table.draw(1).from(stock).to(columns);
            Piles discard = table.piles("discard", 1)
                    .accepts("lower cards", card -> card.rank().value() < RANKS)
                    .takesFrom(columns)
                    .needsOnTopOf(
                            columns,
                            "is higher",
                            (other, card) -> other.suit() == card.suit()
                                    && other.rank().value() > card.rank().value());
            if (discardsGroups) {
                discard.movesAnyGroup();
            }
            table.winWhenAtMost(count, columns, stock);
        });
    }
}
