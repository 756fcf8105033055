package dev.cardhouse.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Veto;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.rules.Rules;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class VetoedSolvingTest {
    private static final Budget FOR_EVER = Budget.of(Duration.ofDays(1));

    @Test
    void aVetoThatForbidsNothingCostsNoVerdict() {
        assertThat(verdicts(vetoed(2, move -> false), 12))
                .isEqualTo(verdicts(SolverTest.TWO_CELLS, 12))
                .contains(Verdict.WINNABLE, Verdict.UNWINNABLE);
    }

    @Test
    void aVetoThatMattersIsObeyedAndDealsAreStillWon() {
        Rules rules = vetoed(4, move -> move.cards().get(0).rank() == Rank.SEVEN && move.size(move.to()) == 0);
        Solver careless = Solver.of(SolverTest.FOUR_CELLS);
        assertThat(LongStream.rangeClosed(1, 4))
                .anyMatch(deal -> !rules.allows(
                        rules.deal(deal),
                        careless.solve(rules.deal(deal), FOR_EVER).moves()));
        assertThat(verdicts(rules, 4)).containsOnly(Verdict.WINNABLE);
    }

    private static Rules vetoed(int cells, Veto veto) {
        return Miniatures.rules(table -> {
            SolverTest.cells(table, cells, 4);
            table.forbid("Some moves are forbidden.", veto);
        });
    }

    private static List<Verdict> verdicts(Rules rules, int deals) {
        return LongStream.rangeClosed(1, deals)
                .mapToObj(deal -> Solver.of(rules)
                        .solve(rules.deal(deal), FOR_EVER, 200_000)
                        .verdict())
                .toList();
    }
}
