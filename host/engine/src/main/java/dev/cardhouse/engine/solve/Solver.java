package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import java.util.Set;

/**
 * Decides whether a position can be won, reading the face-down cards. It keeps no tables between searches, and any
 * number of threads may use one solver.
 *
 * <p>Positions are told apart by 64-bit fingerprints. Two that collided could hide a win, and so make an
 * {@code UNWINNABLE} verdict wrong; in a search of ten million positions, the chance of any collision is about three in
 * a million. A {@code WINNABLE} verdict never rests on them.
 */
public final class Solver {
    private final Rules rules;
    private final Strategies strategies;

    Solver(Rules rules, Weights weights, Set<Pruning> pruning) {
        this.rules = rules;
        strategies = new Strategies(rules, weights, pruning);
    }

    public static Solver of(Rules rules) {
        return new Solver(rules, Weights.of(rules), Pruning.ALL);
    }

    /**
     * Searches within the budget. Interrupting the calling thread ends the search at once with {@code UNKNOWN}, and
     * leaves the thread interrupted.
     *
     * @throws GameFault if a veto of the game fails
     */
    public Solution solve(Position position, Budget budget) {
        return solve(position, budget, Long.MAX_VALUE);
    }

    /** It also stops after about this much {@link Search#work}, which on one thread gives the same result on any machine. */
    Solution solve(Position position, Budget budget, long mostWork) {
        Solution found = new Race(strategies, position, budget, mostWork).run();
        if (found.verdict() != Verdict.WINNABLE) {
            return found;
        }
        int[] line = Shortener.shorten(
                strategies.shape(position), position, found.moves(), Thread.currentThread()::isInterrupted);
        requireWin(position, line);
        return new Solution(Verdict.WINNABLE, line, found.states());
    }

    private void requireWin(Position position, int[] line) {
        Play play = Play.ofPosition(rules, position);
        if ((line.length == 0 ? play : play.then(line)).status() != Status.WON) {
            throw new IllegalStateException("The solver's line does not win " + rules + ": " + position);
        }
    }

    static Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "solver");
        thread.setDaemon(true);
        return thread;
    }
}
