package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.Goal;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.solve.search.Search;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Recognises positions in which only pointless moves remain, from the cards that the player can see. */
public final class DeadEnds {
    private static final int MOST_WORK = 100_000;
    private static final long MOST_BYTES = 16 << 20;

    private final Heuristics heuristics;

    private DeadEnds(Rules rules) {
        // The other prunings keep every win, but not every way of making some progress.
        heuristics = new Heuristics(
                rules, Heuristics.weightsOf(rules), Set.of(Pruning.SYMMETRY, Pruning.SINKS, Pruning.LATE_DRAWS));
    }

    public static DeadEnds of(Rules rules) {
        return rules.derived(DeadEnds.class, DeadEnds::new);
    }

    /**
     * Whether no line of moves wins, turns up a card, or leaves fewer cards to clear. False when in doubt. A stock that
     * is gone through again and again counts as known only when all of it lies face up on the waste.
     */
    public boolean isDeadEnd(Position position) {
        Position visible = position.veiled();
        Heuristic heuristic = heuristics.get(visible, 0);
        GameAnalysis analysis = heuristic.analysis;
        Search search = new Search(heuristic, visible, Horizon.of(analysis, visible), MOST_BYTES);
        Goal goal = analysis.rules.goal();
        int cardsLeft = goal.cardsLeft(search.board());
        AtomicBoolean progress = new AtomicBoolean();
        search.watch((node, cost, moves, turnsUp) ->
                progress.compareAndSet(false, turnsUp || goal.cardsLeft(search.board()) < cardsLeft));
        search.run(MOST_WORK, () -> progress.get() || Thread.currentThread().isInterrupted());
        return search.isExhausted() && !progress.get();
    }
}
