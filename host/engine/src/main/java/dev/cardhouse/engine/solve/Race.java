package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The searches for one verdict. One long search, which alone can finish a large proof, races short ones under shaken
 * weights: a search that made an early mistake can stay lost in it, where a fresh start often wins at once. On one
 * thread they take turns; each further thread runs short ones.
 */
final class Race {
    static final int UNIT = Integer.getInteger("unit", 60);
    static final int STAGED = Integer.getInteger("staged", 8);
    static final double SHARE = Double.parseDouble(System.getProperty("share", "1.5"));

    private static final Solution UNDECIDED = new Solution(Verdict.UNKNOWN, new int[0], 0);

    private final Strategies strategies;
    private final Position position;
    private final Budget budget;
    private final long mostStates;
    private final long sprintStates;
    private final long deadline;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger sprints = new AtomicInteger();
    private final AtomicLong states = new AtomicLong();
    private final AtomicReference<Solution> result = new AtomicReference<>(UNDECIDED);
    private volatile boolean over;

    Race(Strategies strategies, Position position, Budget budget, long mostStates) {
        this.strategies = strategies;
        this.position = position;
        this.budget = budget;
        this.mostStates = mostStates;
        deadline = System.nanoTime() + budget.time().toNanos();
        sprintStates = (long) UNIT * position.cardCount() * (strategies.shape(position).clock < 0 ? 1 : STAGED);
    }

    /** The line that it returns is as the search found it. */
    Solution run() {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        try {
            lead(helpers);
        } catch (OutOfMemoryError e) {
            // The heap is shared, so it can run out before the budget does. The tables are garbage by now.
        } finally {
            over = true;
            helpers.forEach(Race::join);
        }
        Solution found = result.getAcquire();
        return new Solution(found.verdict(), found.moves(), states.get());
    }

    private void lead(List<CompletableFuture<Void>> helpers) {
        Search main = new Search(strategies.get(position, 0), position, Horizon.NONE, budget.bytes() / 4 * 3);
        // Most deals end here, before another thread could have started.
        advance(main, sprintStates);
        for (int i = 1; i < budget.threadCount() && !mustStop(); i++) {
            helpers.add(CompletableFuture.runAsync(
                    this::help, task -> Solver.newThread(task).start()));
        }
        while (!mustStop() && !main.isFull()) {
            long spent = helpers.isEmpty() ? sprint() : sprintStates;
            // The fewer positions still wait, the nearer a proof is, and the less a fresh start has to offer.
            advance(main, Math.round(spent / (SHARE * Math.max(0.02, main.openShare()))));
        }
    }

    private void help() {
        try {
            while (!mustStop()) {
                sprint();
            }
        } catch (OutOfMemoryError e) {
            // The long search may yet have room.
        } catch (RuntimeException e) {
            over = true;
            throw e;
        }
    }

    /** Their lengths go 1, 2, 1, 4, 1, 2, 1, 8, so that each length gets the same share of the time. */
    private long sprint() {
        int number = sprints.incrementAndGet();
        long bytes = budget.bytes() / 4 / Math.max(1, budget.threadCount() - 1);
        Search search = new Search(strategies.get(position, number), position, Horizon.NONE, bytes);
        advance(search, sprintStates * Integer.lowestOneBit(number));
        return search.states();
    }

    private void advance(Search search, long more) {
        long before = search.states();
        Verdict verdict = search.run(before + Math.min(more, mostStates - states.get()), this::mustStop);
        states.addAndGet(search.states() - before);
        if (verdict != Verdict.UNKNOWN) {
            int[] line = verdict == Verdict.WINNABLE ? search.winningLine() : new int[0];
            result.compareAndSet(UNDECIDED, new Solution(verdict, line, 0));
            over = true;
        }
    }

    private boolean mustStop() {
        return over || caller.isInterrupted() || states.get() >= mostStates || System.nanoTime() - deadline > 0;
    }

    private static void join(CompletableFuture<Void> helper) {
        try {
            helper.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
