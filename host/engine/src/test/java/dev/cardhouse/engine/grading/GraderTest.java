package dev.cardhouse.engine.grading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GraderTest {
    private static final Budget BUDGET = Budget.of(Duration.ofDays(1));

    @Test
    void justTheWinnableDealsAreGradedAndEveryGradeIsGiven() {
        Rules rules = chain();
        List<Optional<Difficulty>> grades = grades(rules);
        for (int deal = 1; deal <= grades.size(); deal++) {
            Verdict verdict = Solver.of(rules).solve(rules.deal(deal), BUDGET).verdict();
            assertThat(grades.get(deal - 1).isPresent()).isEqualTo(verdict == Verdict.WINNABLE);
        }
        assertThat(grades).contains(Optional.empty());
        for (Difficulty wanted : Difficulty.values()) {
            assertThat(Grader.of(rules).find(wanted, new AtomicLong()::incrementAndGet, BUDGET))
                    .hasValue(grades.indexOf(Optional.of(wanted)) + 1L);
        }
    }

    @Test
    void aSearchThatIsCancelledFindsNothingAndChangesNoGrade() {
        Rules rules = chain();
        Thread.currentThread().interrupt();
        assertThat(Grader.of(rules).find(Difficulty.EASY, () -> 1, BUDGET)).isEmpty();
        assertThat(Thread.interrupted()).isTrue();

        assertThat(grades(rules)).isEqualTo(grades(chain()));
    }

    @Test
    void aGameThatIsNeverWonHasNoGrades() {
        Rules rules = Miniatures.rules(table -> {
            Piles heap = table.decks(1).pile("heap").at(0, 0).dealUp(52);
            table.piles("foundation", 4)
                    .at(1, 0)
                    .startsWith(Rank.ACE)
                    .builds(Order.UP, Suits.SAME_SUIT)
                    .takesFrom(heap);
            table.winWhenEmpty(heap);
        });
        assertThat(Grader.of(rules).canGrade(BUDGET)).isFalse();
        assertThat(Grader.of(rules).find(Difficulty.EASY, () -> 1, BUDGET)).isEmpty();
    }

    private static List<Optional<Difficulty>> grades(Rules rules) {
        return LongStream.rangeClosed(1, 60)
                .mapToObj(deal -> Grader.of(rules).grade(deal, BUDGET))
                .toList();
    }

    /** Compiled afresh, so that it has a grader of its own. */
    private static Rules chain() {
        return Miniatures.rules(table -> {
            Piles tableau = table.decks(1).piles("tableau", 2).at(0, 1).dealUp(5);
            Piles waste = table.pile("waste").at(1, 0).dealUp(1);
            table.draw(1).from(table.pile("stock").at(0, 0).dealRest()).to(waste);
            waste.builds(Order.UP_OR_DOWN, Suits.ANY_SUIT).takesFrom(tableau);
            table.winWhenEmpty(tableau);
        });
    }
}
