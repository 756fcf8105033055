package dev.cardhouse.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.mechanics.Mechanism;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.samples.SampleGames;
import dev.cardhouse.engine.samples.SampleGames.Game;
import dev.cardhouse.engine.samples.SampleGames.Sample;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.weights.Weights;
import java.time.Duration;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PruningTest {
    private static final Budget AMPLE = Budget.of(Duration.ofMinutes(5));

    private static long unpruned;

    @BeforeAll
    static void searchWithoutPruning() {
        unpruned = checkVerdicts(Set.of());
    }

    @ParameterizedTest
    @EnumSource
    void eachRuleSavesWorkAndChangesNoVerdict(Pruning rule) {
        if (rule == Pruning.EARLY_DRAWS) {
            assertThat(checkVerdicts(Set.of(rule, Pruning.LATE_DRAWS)))
                    .isLessThan(checkVerdicts(Set.of(Pruning.LATE_DRAWS)));
        } else {
            assertThat(checkVerdicts(Set.of(rule))).isLessThan(unpruned);
        }
    }

    @Test
    void allRulesTogetherChangeNoVerdict() {
        assertThat(checkVerdicts(Pruning.ALL)).isLessThan(unpruned / 2);
    }

    @ParameterizedTest
    @EnumSource
    void theComparisonLeavesNoMechanismOut(Mechanism mechanism) {
        assertThat(verdicts(used -> used.contains(mechanism))).contains(true, false);
        for (Pruning rule : Pruning.values()) {
            if (rule.provedFor().contains(mechanism)) {
                assertThat(verdicts(used -> used.contains(mechanism) && rule.isProvedFor(used)))
                        .as("%s where %s is on", mechanism, rule)
                        .contains(true, false);
            }
        }
    }

    @Test
    void aMechanismThatNoPruningListsTurnsThemAllOff() {
        Rules vetoed = Miniatures.rules(table -> {
            SolverTest.cells(table, 4, 4);
            table.forbid("Nothing is forbidden.", move -> false);
        });

        assertThat(Pruning.values()).noneMatch(rule -> rule.isProvedFor(vetoed.mechanisms()));
        assertThat(new Heuristics(vetoed, Weights.defaults(), Pruning.ALL).analysis(vetoed.deal(1)))
                .extracting("safeMoveProof", "lateParking", "sinks")
                .containsExactly(null, null, 0L);
    }

    private static Stream<Boolean> verdicts(Predicate<Set<Mechanism>> kind) {
        return SampleGames.GAMES.stream()
                .filter(game -> kind.test(game.rules().mechanisms()))
                .flatMap(game -> game.samples().stream())
                .map(Sample::winnable);
    }

    /** Returns how many positions the proofs of a loss took. */
    private static long checkVerdicts(Set<Pruning> pruning) {
        long states = 0;
        for (Game game : SampleGames.GAMES) {
            Solver solver = new Solver(game.rules(), Weights.defaults(), pruning);
            for (Sample sample : game.samples()) {
                Solution solution = solver.solve(sample.position(), AMPLE);
                assertThat(solution.verdict())
                        .as(() -> game.describe(sample.position()))
                        .isEqualTo(sample.winnable() ? Verdict.WINNABLE : Verdict.UNWINNABLE);
                states += sample.winnable() ? 0 : solution.states();
            }
        }
        return states;
    }
}
