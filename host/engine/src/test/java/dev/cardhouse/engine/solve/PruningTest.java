package dev.cardhouse.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.RuleFeature;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.samples.RandomWords;
import dev.cardhouse.engine.samples.SampleGames;
import dev.cardhouse.engine.samples.SampleGames.Game;
import dev.cardhouse.engine.samples.SampleGames.Sample;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.solve.bounds.LossProof;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.solve.search.Search;
import dev.cardhouse.engine.weights.Weights;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PruningTest {
    private static final Budget AMPLE = Budget.of(Duration.ofMinutes(5));

    private static final IdentityHashMap<Game, Long> SEEN_UNPRUNED = new IdentityHashMap<>();

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"FREE_STOCK", "LOOSE_CARDS", "DEADLOCKS", "LAST_DEALS"})
    void eachRuleSavesWorkAndChangesNoVerdict(Pruning rule) {

        long with = 0;
        long without = 0;
        for (Game game : gamesFor(rule)) {
            checkVerdicts(game, Set.of(rule));
            with += positionsSeen(game, Set.of(rule));
            without += SEEN_UNPRUNED.computeIfAbsent(game, same -> positionsSeen(same, Set.of()));
        }
        assertThat(with).isLessThan(without);
    }

    /** The solver turns to these only in long searches, so they are asked directly, of every position. */
    @ParameterizedTest
    @EnumSource(names = {"FREE_STOCK", "LOOSE_CARDS", "DEADLOCKS"})
    void aProofOfLossCutsOffNoWin(Pruning rule) {
        int proofs = 0;
        for (Game game : gamesFor(rule)) {
            Position start = game.samples().get(0).position();
            Heuristics heuristics = new Heuristics(game.rules().withoutVetoes(), Weights.defaults(), Set.of(rule));
            LossProof proof = LossProof.of(heuristics.analysis(start), start);
            for (Position position : game.graph().positions()) {
                if (proof != null && proof.provesLost(new Board(position), 1_000_000)) {
                    assertThat(game.graph().isWinnable(position))
                            .as(() -> game.describe(position))
                            .isFalse();
                    proofs++;
                }
            }
        }
        assertThat(proofs).isGreaterThan(50);
    }

    /** This proof is about whole deals, and a sample's deal can nearly always be won, so it is asked about other deals. */
    @Test
    void aDealThatItsLastCardsLoseHasNoWin() {
        int proofs = 0;
        for (Game game : gamesFor(Pruning.LAST_DEALS)) {
            Rules rules = game.rules().withoutVetoes();
            Heuristics heuristics = new Heuristics(rules, Weights.defaults(), Set.of(Pruning.LAST_DEALS));
            for (int deal = 1; deal <= 100 && rules.features().contains(RuleFeature.NEEDED_CARD); deal++) {
                Position start = rules.deal(deal);
                LossProof proof = LossProof.of(heuristics.analysis(start), start);
                if (proof != null && proof.provesLost(new Board(start), 1_000_000)) {
                    assertThat(new Solver(rules, Weights.defaults(), Set.of())
                                    .solve(start, AMPLE)
                                    .verdict())
                            .as(() -> game.describe(start))
                            .isEqualTo(Verdict.UNWINNABLE);
                    proofs++;
                }
            }
        }
        assertThat(proofs).isGreaterThan(20);
    }

    @Test
    void everyWordOfTheApiIsCompared() {
        assertThat(SampleGames.GAMES.stream().flatMap(game -> game.words().stream()))
                .containsAll(RandomWords.WORDS);
    }

    @Test
    void theRefereeListsExactlyTheMovesThatItAllows() {
        for (Game game : SampleGames.GAMES) {
            Position position = game.samples().get(game.samples().size() - 1).position();
            int piles = position.pileCount();
            IntStream transfers = IntStream.range(0, piles * piles)
                    .flatMap(pair -> IntStream.rangeClosed(0, position.size(pair / piles))
                            .map(count -> count == 0
                                    ? Moves.ofBottom(pair / piles, pair % piles)
                                    : Moves.of(pair / piles, pair % piles, count)));
            assertThat(IntStream.concat(IntStream.of(Moves.DRAW), transfers)
                            .filter(move -> game.rules().isLegal(position, move))
                            .toArray())
                    .as(() -> game.describe(position))
                    .containsExactlyInAnyOrder(game.rules().legalMoves(position));
        }
    }

    @Test
    void allRulesTogetherChangeNoVerdict() {
        assertThat(SampleGames.GAMES.stream()
                        .mapToLong(game -> checkVerdicts(game, Pruning.ALL))
                        .sum())
                .isLessThan(SampleGames.GAMES.stream()
                                .mapToLong(game -> checkVerdicts(game, Set.of()))
                                .sum()
                        / 2);
    }

    @ParameterizedTest
    @EnumSource
    void theComparisonLeavesNoFeatureOut(RuleFeature feature) {
        assertThat(verdicts(used -> used.contains(feature))).contains(true, false);
        for (Pruning rule : Pruning.values()) {
            if (rule.provedFor().contains(feature)) {
                assertThat(verdicts(used -> used.contains(feature) && rule.isProvedFor(used)))
                        .as("%s where %s is on", feature, rule)
                        .contains(true, false);
            }
        }
    }

    @Test
    void aFeatureThatNoPruningListsTurnsThemAllOff() {
        Rules vetoed = Miniatures.rules(table -> {
            SolverTest.cells(table, 4, 4);
            table.forbid("Nothing is forbidden.", move -> false);
        });

        assertThat(Pruning.values()).noneMatch(rule -> rule.isProvedFor(vetoed.features()));
        assertThat(new Heuristics(vetoed, Weights.defaults(), Pruning.ALL).analysis(vetoed.deal(1)))
                .extracting("safeMoveProof", "lateParking", "sinks")
                .containsExactly(null, null, 0L);
    }

    private static Stream<Boolean> verdicts(Predicate<Set<RuleFeature>> kind) {
        return SampleGames.GAMES.stream()
                .filter(game -> kind.test(game.rules().features()))
                .flatMap(game -> game.samples().stream())
                .map(Sample::winnable);
    }

    /** A game with a veto is first searched without it. */
    private static List<Game> gamesFor(Pruning rule) {
        return SampleGames.GAMES.stream()
                .filter(game -> rule.isProvedFor(game.rules().withoutVetoes().features()))
                .toList();
    }

    /** How many positions one search sees from the lost samples. The solver's restarts would blur a small saving. */
    private static long positionsSeen(Game game, Set<Pruning> pruning) {
        Heuristics heuristics = new Heuristics(game.rules().withoutVetoes(), Weights.defaults(), pruning);
        return game.samples().stream()
                .filter(sample -> !sample.winnable())
                .map(Sample::position)
                .mapToLong(lost -> {
                    Search search = new Search(heuristics.get(lost, 0), lost, Horizon.NONE, AMPLE.bytes());
                    search.run(Long.MAX_VALUE, () -> false);
                    return search.states();
                })
                .sum();
    }

    /** Returns how many positions the proofs of a loss took. */
    private static long checkVerdicts(Game game, Set<Pruning> pruning) {
        long states = 0;
        Solver solver = new Solver(game.rules(), Weights.defaults(), pruning);
        for (Sample sample : game.samples()) {
            Solution solution = solver.solve(sample.position(), AMPLE);
            assertThat(solution.verdict())
                    .as(() -> game.describe(sample.position()))
                    .isEqualTo(sample.winnable() ? Verdict.WINNABLE : Verdict.UNWINNABLE);
            states += sample.winnable() ? 0 : solution.states();
        }
        return states;
    }
}
