package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.search.Search;
import java.util.function.BooleanSupplier;

/**
 * Asks how cheap a position can be reached before the stock is next dealt. That suits games that deal onto their
 * columns, where a win is too far off for a short search and the damage is done early.
 */
final class StageEstimator extends Estimator {
    private static final int STAGE_WORK = 500;
    private static final int ENDGAME_WORK = 1_500;
    private static final int MOST_SAMPLES = 200;
    private static final int MOST_LINES = 12;
    private static final double PRIOR = 1;
    // Moves count for a little, or a line would be free to spend what a later one has to win back.
    private static final double PATH_SHARE = 0.25;
    private static final int DEAD_END = 1_000;

    private final Heuristic heuristic;
    private final int stock;
    private final BooleanSupplier stop;

    StageEstimator(Heuristic heuristic, BooleanSupplier stop) {
        super(PRIOR, MOST_SAMPLES, MOST_LINES);
        this.heuristic = heuristic;
        this.stop = stop;
        stock = heuristic.analysis.rules.draw().orElseThrow().stock();
    }

    @Override
    double value(Line line, Position after) {
        boolean endgame = after.size(stock) == 0;
        int[] unseen = new int[after.pileCount()];
        unseen[stock] = after.size(stock);
        Horizon horizon = Horizon.of(heuristic.analysis, unseen, true).veiled();
        Search search = new Search(heuristic, after, horizon, SolvingEstimator.MOST_BYTES);
        search.keepToPlainMoves();
        double[] least = {search.cost()};
        search.watch((node, cost, pathCost, deals) ->
                least[0] = deals ? least[0] : Math.min(least[0], cost + PATH_SHARE * pathCost));
        search.run(endgame ? ENDGAME_WORK : STAGE_WORK, stop);
        work += search.work() + SolvingEstimator.SETUP_WORK;
        double cost = search.isWon() ? 0 : least[0] + (endgame && search.isExhausted() ? DEAD_END : 0);
        return -(cost + PATH_SHARE * heuristic.move * line.moves().length);
    }

    @Override
    boolean dependsOnNextCard() {
        return true;
    }

    /** Costs compare well only within one stage, so both lines must deal, or neither. */
    @Override
    boolean compares(Line one, Line other) {
        return one.draws() == other.draws();
    }
}
