package dev.cardhouse.engine.advice;

import static dev.cardhouse.engine.solve.Solver.scaled;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Redeal;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.eval.Heuristic;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds the lines that make progress from one position, and chooses among them. For one thread. */
final class Planner {
    static final int QUICK_WORK = 6_000;
    // Enough for the few moves that most lines have, where many games are to be played in a short time.
    static final int GLANCE_WORK = 300;
    private static final int WORK_BEFORE_DEAL = 30_000;
    private static final int DEEP_WORK = 100_000;
    private static final int SAMPLING_WORK = 400_000;

    // Multiplies the price of a move where cards can wait, so that a line has no move that it could do without.
    private static final int MOVE_SURCHARGE = 3;
    // Each step of oddness in the first move of a line costs this share of the price of a move.
    private static final double ODDNESS = 0.25;

    private final Rules rules;
    private final Heuristic heuristic;
    private final Knowledge knowledge;
    private final BooleanSupplier stop;
    private final MoveRanking ranking;
    private long states;

    Planner(Heuristic heuristic, Knowledge knowledge, BooleanSupplier stop) {
        this.heuristic = heuristic;
        this.knowledge = knowledge;
        this.stop = stop;
        rules = heuristic.analysis.rules;
        ranking = new MoveRanking(heuristic.analysis);
    }

    private Lookahead newLookahead() {
        return new Lookahead(stockWaits() ? heuristic.scalingMoves(MOVE_SURCHARGE) : heuristic, knowledge, stop);
    }

    /**
     * Whether the stock comes round for ever. Its cards then lose nothing by waiting, so lines should only turn up
     * cards.
     */
    private boolean stockWaits() {
        return !knowledge.isComplete()
                && rules.draw().map(DrawRule::redeal).orElse(null) instanceof Redeal.TurnOver redeal
                && redeal.limit() == Redeal.UNLIMITED;
    }

    /** For a player who wants another hint: what a quick look finds for each way to begin, the cheapest first. */
    Stream<int[]> alternatives() {
        Lookahead lookahead = newLookahead();
        lookahead.look(scaled(rules, QUICK_WORK));
        return lookahead.openings().filter(line -> !knowledge.repeatsRedeal(line));
    }

    private List<Line> found(Lookahead lookahead) {
        states += lookahead.states();
        Board board = new Board(knowledge.visible());
        return lookahead.lines().stream()
                .filter(line -> lookahead.isWon() || !knowledge.repeatsRedeal(line.moves()))
                .map(line -> {
                    int[] moves = ranking.reordered(knowledge.visible(), line.moves());
                    int penalty = (int) (ODDNESS * heuristic.move * ranking.oddness(board, moves[0]));
                    return new Line(moves, line.score() + penalty, line.draws());
                })
                .sorted(Comparator.comparingInt(Line::score))
                .toList();
    }

    /** The line with the lowest price, or no moves if nothing is worth doing. */
    int[] cheapest(int work) {
        List<Line> lines = found(look(work));
        return lines.isEmpty() ? new int[0] : lines.get(0).moves();
    }

    /** The line that does best on samples of the unseen cards, whose searches for a win judge by this heuristic. */
    int[] likeliest(Heuristic solving) {
        Lookahead lookahead = look(QUICK_WORK);
        List<Line> lines = found(lookahead);
        if (lines.isEmpty()) {
            return new int[0];
        }
        Line cheapest = lines.get(0);
        boolean freeLook = stockWaits() && cheapest.draws() && cheapest.moves().length == 1;
        if (lines.size() == 1 || freeLook || lookahead.isWon() || !lookahead.canTurnUp()) {
            return cheapest.moves();
        }
        Estimator estimator = estimator(solving);
        Line chosen = Sampler.choose(rules, knowledge, lines, estimator, scaled(rules, SAMPLING_WORK), stop);
        states += estimator.work;
        return chosen.moves();
    }

    private Lookahead look(int work) {
        if (heuristic.dealsOntoColumns) {
            // Moves that split runs are too many once there is a gap, so they are tried only if no other turns up a
            // card.
            Lookahead plain = newLookahead();
            plain.keepToPlainMoves();
            plain.look(scaled(rules, work));
            if (plain.canTurnUp() && !plain.canOnlyDeal()) {
                return plain;
            }
        }
        Lookahead lookahead = newLookahead();
        lookahead.look(scaled(rules, work));
        if (!lookahead.canTurnUp() && !knowledge.isComplete()) {
            lookahead.look(scaled(rules, DEEP_WORK));
        } else if (lookahead.canOnlyDeal()) {
            lookahead.look(scaled(rules, WORK_BEFORE_DEAL));
        }
        return lookahead;
    }

    private Estimator estimator(Heuristic solving) {
        return heuristic.dealsOntoColumns ? new StageEstimator(heuristic, stop) : new SolvingEstimator(solving, stop);
    }

    /** About how many positions it has looked at. */
    long states() {
        return states;
    }
}
