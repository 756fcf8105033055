package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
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
    private static final int GLANCE = 6_000;
    private static final int STUDY = 300_000;
    // With every card showing, a hint that is not part of a win may well lose the game, which is worth a rare wait.
    private static final int PONDER = 1_500_000;
    // Hints are limited by work and never by time, so that they are the same on any machine.
    private static final Budget UNHURRIED = new Budget(Duration.ofDays(1), 1, 64 << 20);
    private static final int MOST_HINTS = 5;
    private static final int LONGEST_LINE = 12;

    // Asking a veto takes about as long as following this many edges.
    private static final int VETO_COST = 20;

    private final Rules rules;
    private final Function<Position, Strategy> strategies;
    private final Solver solver;
    private final SafeMoves safeMoves;
    private Plan plan = Plan.NONE;
    private long states;

    private Hints(Rules rules, Function<Position, Strategy> strategies, Solver solver, SafeMoves safeMoves) {
        this.rules = rules;
        this.strategies = strategies;
        this.solver = solver;
        this.safeMoves = safeMoves;
    }

    public static Hints of(Rules rules) {
        return of(rules, Weights.of(rules));
    }

    static Hints of(Rules rules, Weights weights) {
        Strategies strategies = new Strategies(rules, rules.hidesCards() ? weights.forHints() : weights, Pruning.ALL);
        return new Hints(
                rules,
                position -> strategies.get(position, 0),
                new Solver(rules, weights, Pruning.ALL),
                SafeMoves.of(rules));
    }

    /** Hints for another game under the same rules. */
    Hints fresh() {
        return new Hints(rules, strategies, solver, safeMoves);
    }

    /** The same, judging by this strategy where cards are hidden. */
    Hints judgingBy(Strategy strategy) {
        return new Hints(rules, position -> strategy, solver, safeMoves);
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
        Position visible = Horizon.veiled(play.position());
        int[] best = best(visible);
        if (best.length == 0) {
            return List.of();
        }
        Outlook outlook = new Outlook(strategies.apply(visible), visible);
        outlook.look(scaled(GLANCE));
        Set<Integer> offered = new HashSet<>();
        return Stream.concat(Stream.of(best), outlook.lines())
                .filter(line -> offered.add(line[0]))
                .limit(MOST_HINTS)
                .map(line -> Arrays.copyOf(line, Math.min(line.length, LONGEST_LINE)))
                .toList();
    }

    /** The first move of the first suggestion, without the cost of finding the others. */
    public OptionalInt next(Position position) {
        return Arrays.stream(best(Horizon.veiled(position))).findFirst();
    }

    /** How many positions its plans have taken so far. */
    public long states() {
        return states;
    }

    private int[] best(Position visible) {
        int[] line = plan.from(strategies.apply(visible).shape, visible);
        if (line.length > 0) {
            return line;
        }
        OptionalInt safe = safeMoves.next(visible);
        if (safe.isPresent()) {
            return new int[] {safe.getAsInt()};
        }
        line = visible.hasHiddenCards() ? new int[0] : win(visible);
        line = line.length > 0 ? line : progress(visible);
        if (Thread.currentThread().isInterrupted()) {
            return new int[0];
        }
        plan = Plan.of(rules, visible, line);
        return line;
    }

    private int[] win(Position open) {
        Solution solution = solver.solve(open, UNHURRIED, scaled(PONDER));
        states += solution.states();
        return solution.moves();
    }

    private int[] progress(Position visible) {
        Outlook outlook = new Outlook(strategies.apply(visible), visible);
        outlook.look(scaled(GLANCE));
        if (!outlook.canTurnUp() && visible.hasHiddenCards()) {
            outlook.look(scaled(STUDY));
        }
        states += outlook.states();
        return outlook.lines().findFirst().orElse(new int[0]);
    }

    private int scaled(int work) {
        return rules.vetoes().isEmpty() ? work : work / VETO_COST;
    }
}
