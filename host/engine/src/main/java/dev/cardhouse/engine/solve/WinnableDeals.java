package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.rules.Rules;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** Finds a deal that can be won. */
public final class WinnableDeals {
    // Another deal is as good as this one, so a hard one is not worth waiting for.
    private static final int SHARES = 8;

    private WinnableDeals() {}

    /** The first of these deals that the solver wins. Empty if the budget runs out, or the thread is interrupted. */
    public static OptionalLong find(Rules rules, LongSupplier numbers, Budget budget) {
        Solver solver = Solver.of(rules);
        long share = budget.time().toNanos() / SHARES;
        long deadline = System.nanoTime() + budget.time().toNanos();
        for (long left = budget.time().toNanos();
                left > 0 && !Thread.currentThread().isInterrupted();
                left = deadline - System.nanoTime()) {
            long deal = numbers.getAsLong();
            Budget each = new Budget(Duration.ofNanos(Math.min(left, share)), budget.threadCount(), budget.bytes());
            if (solver.solve(rules.deal(deal), each).verdict() == Verdict.WINNABLE) {
                return OptionalLong.of(deal);
            }
        }
        return OptionalLong.empty();
    }
}
