package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Deadline;
import dev.cardhouse.engine.solve.Solution;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.weights.Weights;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Advice from the cards that the player can see. It makes a plan that wins, turns up a card or improves the position,
 * and keeps to it for as long as the player does; that is why following hints cannot go round in a circle. One of these
 * serves one game, on one thread.
 */
public final class Hints {
    private static final int QUICK_WORK = 6_000;
    private static final int DEEP_WORK = 300_000;
    // With every card showing, a hint that is not part of a win may well lose the game, which is worth a rare wait.
    private static final int SOLVING_WORK = 1_500_000;
    // Hints are limited by work and not by time, so that they are the same on any machine.
    private static final Duration NO_HURRY = Duration.ofDays(1);
    private static final long MOST_BYTES = 64 << 20;
    private static final int MOST_HINTS = 5;
    private static final int LONGEST_LINE = 12;

    // Asking a veto takes about as long as following this many edges.
    private static final int VETO_COST = 20;

    private final Rules rules;
    private final Function<Position, Heuristic> heuristics;
    private final Solver solver;
    private final SafeMoves safeMoves;
    private Plan plan = Plan.NONE;
    private long states;

    private Hints(Rules rules, Function<Position, Heuristic> heuristics, Solver solver, SafeMoves safeMoves) {
        this.rules = rules;
        this.heuristics = heuristics;
        this.solver = solver;
        this.safeMoves = safeMoves;
    }

    public static Hints of(Rules rules) {
        return rules.derived(Hints.class, Hints::make).fresh();
    }

    private static Hints make(Rules rules) {
        Weights weights = Heuristics.weightsOf(rules);
        Heuristics heuristics =
                new Heuristics(rules, rules.flow().hiding() != 0 ? weights.forHints() : weights, Pruning.ALL);
        return new Hints(rules, position -> heuristics.get(position, 0), Solver.of(rules), SafeMoves.of(rules));
    }

    private Hints fresh() {
        return new Hints(rules, heuristics, solver, safeMoves);
    }

    /** The same, judging by this heuristic where cards are hidden. */
    public Hints judgingBy(Heuristic heuristic) {
        return new Hints(rules, position -> heuristic, solver, safeMoves);
    }

    Rules rules() {
        return rules;
    }

    /**
     * Short lines of moves, best first, each with a first move of its own. Empty if nothing is worth doing, or if the
     * thread is interrupted.
     *
     * @throws GameFault if a veto of the game fails
     */
    public List<int[]> suggest(Play play) {
        Position visible = play.position().veiled();
        Deadline deadline = Deadline.after(NO_HURRY);
        int[] best = best(visible, deadline);
        if (best.length == 0) {
            return List.of();
        }
        Lookahead lookahead = new Lookahead(heuristics.apply(visible), visible, deadline);
        lookahead.look(scaled(QUICK_WORK));
        Set<Integer> offered = new HashSet<>();
        return Stream.concat(Stream.of(best), lookahead.lines())
                .filter(line -> offered.add(line[0]))
                .limit(MOST_HINTS)
                .map(line -> Arrays.copyOf(line, Math.min(line.length, LONGEST_LINE)))
                .toList();
    }

    /** The first move of the first suggestion, without the cost of finding the others. */
    public OptionalInt next(Position position) {
        return next(position, Deadline.after(NO_HURRY));
    }

    /** The same, or nothing if the deadline comes first. */
    OptionalInt next(Position position, Deadline deadline) {
        return Arrays.stream(best(position.veiled(), deadline)).findFirst();
    }

    /** How many positions its plans have taken so far. */
    public long states() {
        return states;
    }

    private int[] best(Position visible, Deadline deadline) {
        int[] line = plan.from(heuristics.apply(visible).analysis, visible);
        if (line.length > 0) {
            return line;
        }
        OptionalInt safe = safeMoves.next(visible);
        if (safe.isPresent()) {
            return new int[] {safe.getAsInt()};
        }
        line = rules.hidesFuture(visible) ? new int[0] : win(visible, deadline);
        line = line.length > 0 ? line : progress(visible, deadline);
        if (deadline.getAsBoolean()) {
            return new int[0];
        }
        plan = Plan.of(rules, visible, line);
        return line;
    }

    private int[] win(Position open, Deadline deadline) {
        Solution solution = solver.solve(open, new Budget(deadline.left(), 1, MOST_BYTES), scaled(SOLVING_WORK));
        states += solution.states();
        return solution.moves();
    }

    private int[] progress(Position visible, Deadline deadline) {
        Lookahead lookahead = new Lookahead(heuristics.apply(visible), visible, deadline);
        lookahead.look(scaled(QUICK_WORK));
        if (!lookahead.canTurnUp() && visible.hasHiddenCards()) {
            lookahead.look(scaled(DEEP_WORK));
        }
        states += lookahead.states();
        return lookahead.lines().findFirst().orElse(new int[0]);
    }

    private int scaled(int work) {
        return rules.vetoes().isEmpty() ? work : work / VETO_COST;
    }
}
