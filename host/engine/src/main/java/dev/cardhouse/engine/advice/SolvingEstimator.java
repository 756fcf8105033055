package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.Goal;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.search.Search;
import java.util.function.BooleanSupplier;

/**
 * Asks whether a short search that sees every card wins (hindsight optimisation). That suits games in which a win is near
 * enough for that, where the question is which choice keeps one.
 */
final class SolvingEstimator extends Estimator {
    static final long MOST_BYTES = 16 << 20;
    // Setting a search up takes about as long as following this many edges.
    static final int SETUP_WORK = 60;
    private static final int SEARCH_WORK = 1_500;
    private static final int MOST_SAMPLES = 160;
    private static final int MOST_LINES = 6;
    private static final double PRIOR = 0.002;
    // A search that sees all loses nothing by waiting, so without a handicap it would never commit itself.
    private static final double DRAW_SHARE = 0.97;
    private static final double NEAR_MISS = 0.3;
    private static final double ANY_PROGRESS = 0.05;
    private static final int STEEPNESS = 10;

    private final Heuristic solving;
    private final Goal goal;
    private final int cardsDealt;
    private final BooleanSupplier stop;

    SolvingEstimator(Heuristic solving, BooleanSupplier stop) {
        super(PRIOR, MOST_SAMPLES, MOST_LINES);
        this.solving = solving;
        this.stop = stop;
        goal = solving.analysis.rules.goal();
        cardsDealt = solving.analysis.rules.pack().size();
    }

    @Override
    double value(Line line, Position after) {
        return search(after) * (line.draws() ? DRAW_SHARE : 1);
    }

    private double search(Position position) {
        Search search = new Search(solving, position, Horizon.NONE, MOST_BYTES);

        int[] fewest = {goal.cardsLeft(search.board())};
        search.watch(
                (node, cost, pathCost, turnsUp) -> fewest[0] = Math.min(fewest[0], goal.cardsLeft(search.board())));
        search.run(SEARCH_WORK, stop);
        work += search.work() + SETUP_WORK;
        return search.isWon() ? 1 : ofLoss(fewest[0]);
    }

    /** The value of a lost sample. A near miss counts for something, which tells lines apart where wins are rare. */
    private double ofLoss(int cardsLeft) {
        double done = Math.max(0, 1 - (double) cardsLeft / cardsDealt);
        return NEAR_MISS * StrictMath.pow(done, STEEPNESS) + ANY_PROGRESS * done;
    }
}
