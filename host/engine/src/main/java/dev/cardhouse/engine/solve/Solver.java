package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * Decides whether a position can be won, reading the face-down cards. It keeps no tables between searches, and any
 * number of threads may use one solver.
 *
 * <p>Positions are told apart by 64-bit fingerprints. Two that collided could hide a win, and so make an
 * {@code UNWINNABLE} verdict wrong; in a search of ten million positions, the chance of any collision is about three in
 * a million. A {@code WINNABLE} verdict never rests on them.
 */
public final class Solver {
    static final int FIRST = Integer.getInteger("first", 20000);
    static final int RESTART = Integer.getInteger("restart", 20000);
    static final int MAIN = Integer.getInteger("main", 20000);
    private static final int VARIATIONS = 64;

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

    /** Each thread also stops after about this many positions, which gives the same result on any machine. */
    Solution solve(Position position, Budget budget, long mostStates) {
        Thread caller = Thread.currentThread();
        long deadline = System.nanoTime() + budget.time().toNanos();
        AtomicBoolean over = new AtomicBoolean();
        BooleanSupplier stop = () -> over.get() || caller.isInterrupted() || System.nanoTime() - deadline > 0;
        int threads = budget.threadCount();
        IntFunction<Solution> racer = lane -> {
            try {
                Solution found = race(position, lane, threads, budget.bytes() / threads, mostStates, stop);
                over.compareAndSet(false, found.verdict() != Verdict.UNKNOWN);
                return found;
            } catch (OutOfMemoryError e) {
                // The heap is shared, so it can run out before the budget does. The tables are garbage by now.
                return new Solution(Verdict.UNKNOWN, new int[0], 0);
            } catch (RuntimeException e) {
                over.set(true);
                throw e;
            }
        };
        List<CompletableFuture<Solution>> others = new ArrayList<>();
        for (int lane = 1; lane < threads; lane++) {
            int own = lane;
            others.add(CompletableFuture.supplyAsync(() -> racer.apply(own), task -> newThread(task).start()));
        }
        Solution best = racer.apply(0);
        long states = best.states();
        for (CompletableFuture<Solution> other : others) {
            Solution found = join(other);
            states += found.states();
            best = found.verdict().compareTo(best.verdict()) < 0 ? found : best;
        }
        int[] line = best.moves();
        if (best.verdict() == Verdict.WINNABLE) {
            line = Shortener.shorten(strategies.shape(position), position, line, caller::isInterrupted);
            requireWin(position, line);
        }
        return new Solution(best.verdict(), line, states);
    }

    /**
     * One long search, which alone can finish a proof, takes turns with short ones under other weights. A search that
     * has made an early mistake can stay lost in it for a long time, where a fresh start often wins at once.
     */
    private Solution race(Position position, int lane, int lanes, long bytes, long mostStates, BooleanSupplier stop) {
        Search main = new Search(strategies.get(position, lane), position, Horizon.NONE, bytes / 8 * 7);
        Search last = main;
        Verdict verdict = main.run(Math.min(FIRST, mostStates), stop);
        long aside = 0;
        for (int turn = 1;
                verdict == Verdict.UNKNOWN
                        && !main.isFull()
                        && main.states() + aside < mostStates
                        && !stop.getAsBoolean();
                turn++) {
            Strategy other = strategies.get(position, (lane + turn * lanes) % VARIATIONS);
            last = new Search(other, position, Horizon.NONE, bytes / 8);
            verdict = last.run((long) RESTART * Integer.lowestOneBit(turn), stop);
            aside += last.states();
            if (verdict == Verdict.UNKNOWN) {
                last = main;
                verdict = main.run(main.states() + (long) MAIN * Integer.lowestOneBit(turn), stop);
            }
        }
        return new Solution(
                verdict, verdict == Verdict.WINNABLE ? last.winningLine() : new int[0], main.states() + aside);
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

    private static Solution join(CompletableFuture<Solution> racer) {
        try {
            return racer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
