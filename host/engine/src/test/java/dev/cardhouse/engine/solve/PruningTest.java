package dev.cardhouse.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.solve.Samples.Game;
import dev.cardhouse.engine.solve.Samples.Sample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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

    @Test
    void theSamplesHoldWinsAndLossesOfEveryKindOfGame() {
        List<Predicate<Game>> kinds = new ArrayList<>();
        for (SmallGames.Family family : SmallGames.Family.values()) {
            kinds.add(game -> game.family() == family);
        }
        kinds.add(game -> game.rules().pack().copies(Cards.of(1, 0)) == 2
                && !game.rules().forcedMoves().isEmpty());
        kinds.add(game -> !game.rules().vetoes().isEmpty());
        for (Predicate<Game> kind : kinds) {
            assertThat(Samples.GAMES.stream()
                            .filter(kind)
                            .flatMap(game -> game.samples().stream())
                            .map(Sample::winnable))
                    .contains(true, false);
        }
    }

    /** Returns how many positions the proofs of a loss took. */
    private static long checkVerdicts(Set<Pruning> pruning) {
        long states = 0;
        for (Game game : Samples.GAMES) {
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
