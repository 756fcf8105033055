package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Deadline;
import dev.cardhouse.engine.solve.Solution;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Advice from the cards that the player has seen. It makes a plan that wins, turns up a card or improves the position,
 * and keeps to it for as long as the player does; that is why following hints cannot go round in a circle. One of these
 * serves one game, on one thread.
 */
public final class Hints {
    // The solver's work once every card is known. It is large, since a hint that is not part of a win may lose the
    // game.
    private static final int SOLVING_WORK = 1_500_000;
    // The solver's work when it has just failed a few moves earlier.
    private static final int RETRY_WORK = 150_000;
    // Hints are limited by work and not by time, so that they are the same on any machine.
    private static final Duration NO_TIME_LIMIT = Duration.ofDays(1);
    private static final long MOST_BYTES = 64 << 20;
    private static final int MOST_HINTS = 5;
    // With every card known, an alternative is cut after this many moves, since the solver goes on from there better.
    private static final int LONGEST_DETOUR = 6;

    private final Rules rules;
    private final Heuristics forHints;

    private final @Nullable Heuristic trialHeuristic;
    private Plan plan = Plan.NONE;
    // The other lines that were last suggested, any of which the player may take up.
    private List<Plan> alternatives = List.of();
    // What the solver made of the position that the plan starts from, if it was asked and found no win.
    private @Nullable Verdict failure;
    private long states;

    private Hints(Rules rules, Heuristics forHints, @Nullable Heuristic trialHeuristic) {
        this.rules = rules;
        this.forHints = forHints;

        this.trialHeuristic = trialHeuristic;
    }

    public static Hints of(Rules rules) {
        return rules.derived(Hints.class, Hints::make).copy();
    }

    private static Hints make(Rules rules) {
        Weights weights = Heuristics.weightsOf(rules);
        return new Hints(
                rules,
                new Heuristics(rules, rules.flow().hiding() == 0 ? weights : weights.forHints(), Pruning.ALL),
                null);
    }

    /** Hints that take the cheapest line by this heuristic and draw no samples, so that weights can be tried quickly. */
    public Hints judgingBy(Heuristic heuristic) {
        return new Hints(rules, forHints, heuristic);
    }

    /** Such quick hints, under one of the variations of the game's weights. */
    Hints varied(Position start, int variation) {
        return judgingBy(forHints.get(start, variation));
    }

    /** Hints that are following the same plan, and go their own way from here. */
    public Hints copy() {
        Hints copy = new Hints(rules, forHints, trialHeuristic);
        copy.plan = plan;
        copy.alternatives = alternatives;
        copy.failure = failure;
        return copy;
    }

    /**
     * Lines of moves, best first, each a plan of its own: no two begin by moving the same cards to piles of one name,
     * or make the same moves in another order. A line runs on until it wins, turns up a card or has improved the
     * position. Empty if nothing is worth doing, or if the thread is interrupted.
     *
     * @throws GameFault if a veto of the game fails
     */
    public List<int[]> suggest(Play play) {
        Knowledge knowledge = Knowledge.of(play);
        Deadline deadline = Deadline.after(NO_TIME_LIMIT);
        int[] best = best(knowledge, deadline);
        if (best.length == 0) {
            return List.of();
        }
        Stream<int[]> others = new Planner(heuristic(knowledge.visible()), knowledge, deadline)
                .alternatives()
                .map(line -> knowledge.isComplete() && line.length > LONGEST_DETOUR
                        ? Arrays.copyOf(line, LONGEST_DETOUR)
                        : line);
        Set<Integer> openings = new HashSet<>();
        Set<List<Integer>> contents = new HashSet<>();
        List<int[]> lines = Stream.concat(Stream.of(best.clone()), others)
                .filter(line -> !openings.contains(gist(line[0]))
                        && contents.add(Arrays.stream(line)
                                .map(this::gist)
                                .sorted()
                                .boxed()
                                .toList())
                        && openings.add(gist(line[0])))
                .limit(MOST_HINTS)
                .toList();
        alternatives = lines.stream()
                .skip(1)
                .map(line -> Plan.of(rules, knowledge.visible(), line.clone()))
                .toList();
        return lines;
    }

    /** A move, with the first pile of its target's group standing for them all. */
    private int gist(int move) {
        return Moves.between(
                move,
                Moves.from(move),
                Bits.first(rules.pile(Moves.to(move)).group().piles()));
    }

    /** The first move of the first suggestion, without the cost of finding the others. */
    public OptionalInt next(Play play) {
        return next(play, Deadline.after(NO_TIME_LIMIT));
    }

    /** The first move of the first suggestion, or nothing if the deadline comes first. */
    OptionalInt next(Play play, Deadline deadline) {
        return Arrays.stream(best(Knowledge.of(play), deadline)).findFirst();
    }

    /** About how many positions its plans have taken so far. */
    public long states() {
        return states;
    }

    private Heuristic heuristic(Position visible) {
        return trialHeuristic == null ? forHints.get(visible, 0) : trialHeuristic;
    }

    private int[] best(Knowledge knowledge, Deadline deadline) {
        Position visible = knowledge.visible();
        Heuristic heuristic = heuristic(visible);
        int[] line = plan.from(heuristic.analysis, visible);
        if (line.length > 0 || rules.status(visible) == Status.WON) {
            return line;
        }
        line = takenUp(heuristic, knowledge, deadline);
        if (line.length > 0) {
            plan = Plan.of(rules, visible, line);
            failure = null;
            return line;
        }
        OptionalInt safe = SafeMoves.of(rules).next(visible);
        if (safe.isPresent()) {
            return new int[] {safe.getAsInt()};
        }
        Verdict before = plan.endsAt(visible) ? failure : null;
        Solution solution = knowledge.isComplete() && before != Verdict.UNWINNABLE
                ? solve(visible, before == null ? SOLVING_WORK : RETRY_WORK, deadline)
                : null;
        boolean wins = solution != null && solution.verdict() == Verdict.WINNABLE;
        line = solution != null && wins
                ? new MoveRanking(heuristic.analysis).reordered(visible, solution.moves())
                : progress(heuristic, knowledge, deadline);
        if (deadline.getAsBoolean()) {
            return new int[0];
        }
        failure = solution == null ? before : wins ? null : solution.verdict();
        plan = Plan.of(rules, visible, Plan.of(rules, visible, line).direct(heuristic.analysis));
        return plan.moves();
    }

    /**
     * The rest of an alternative that the player has begun, so that the reason given for it comes true. With every card
     * known it must be part of a win, which then follows it.
     */
    private int[] takenUp(Heuristic heuristic, Knowledge knowledge, Deadline deadline) {
        List<Plan> offered = alternatives;
        alternatives = List.of();
        for (Plan other : offered) {
            int[] rest = other.from(heuristic.analysis, knowledge.visible());
            if (rest.length > 0 && rest.length < other.moves().length) {
                if (!knowledge.isComplete()) {
                    return rest;
                }
                Solution after = solve(
                        Play.ofPosition(rules, knowledge.visible()).then(rest).position(), RETRY_WORK, deadline);
                return after.verdict() == Verdict.WINNABLE
                        ? IntStream.concat(Arrays.stream(rest), Arrays.stream(after.moves()))
                                .toArray()
                        : new int[0];
            }
        }
        return new int[0];
    }

    private Solution solve(Position known, int work, Deadline deadline) {
        Budget budget = new Budget(deadline.left(), 1, MOST_BYTES);
        Solver solver = Solver.of(rules);
        Solution solution = trialHeuristic == null
                ? solver.solveShort(known, budget, Solver.scaled(rules, work))
                : solver.solve(known, budget, Solver.scaled(rules, work));
        states += solution.states();
        return solution;
    }

    private int[] progress(Heuristic heuristic, Knowledge knowledge, Deadline deadline) {
        Planner planner = new Planner(heuristic, knowledge, deadline);
        int[] line = trialHeuristic != null || heuristic.isTrusted
                ? planner.cheapest(trialHeuristic == null ? Planner.QUICK_WORK : Planner.GLANCE_WORK)
                : planner.likeliest(Heuristics.of(rules).get(knowledge.visible(), 0));
        states += planner.states();
        return line;
    }
}
