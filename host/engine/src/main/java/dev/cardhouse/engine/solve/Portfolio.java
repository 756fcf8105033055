package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.RuleFeature;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.bounds.LossProof;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.solve.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The searches for one verdict. One long search, which alone can finish a large proof, races short ones under perturbed
 * weights: a search that made an early mistake can stay lost in it, where a fresh start often wins at once. On one
 * thread they take turns; each further thread runs short ones.
 *
 * <p>No pruning is proved for a veto, so all these play the game without its vetoes. That game has every move of the real
 * one, so its loss is a proof, and its win stands if the vetoes allow it. Once they have refused one, the short searches
 * ask them as they go, and the long search is one of the real game.
 */
final class Portfolio {
    // The shortest restart's work for each card, which is enough for most easy deals. A game with stages gets several
    // times that.
    private static final int WORK_PER_CARD = 80;
    private static final int STAGED_FACTOR = 5;
    // Restarts get this many times the long search's time, times the share of its positions that still wait.
    private static final double RESTART_SHARE = 2;

    // Until a veto has made a difference, the search that asks it about every move gets this share of the work.
    private static final double STRICT_SHARE = 1 / 32.0;
    private static final Solution UNDECIDED = new Solution(Verdict.UNKNOWN, new int[0], 0);

    private final Heuristics heuristics;
    private final @Nullable Heuristics strict;
    private final Position position;
    private final Budget budget;
    private final long mostWork;
    private final long restartWork;
    private final BooleanSupplier stop;
    private final AtomicInteger restarts = new AtomicInteger();
    private final AtomicLong states = new AtomicLong(1);
    private final AtomicLong work = new AtomicLong();
    private final AtomicReference<Solution> result = new AtomicReference<>(UNDECIDED);
    private final List<CompletableFuture<Void>> helpers = new ArrayList<>();
    private volatile boolean over;
    private volatile boolean vetoesMatter;

    /** The first heuristics are for the game without its vetoes, and the strict ones for the real game, if it has any. */
    Portfolio(
            Heuristics heuristics,
            @Nullable Heuristics strict,
            Position position,
            Budget budget,
            long mostWork,
            BooleanSupplier stop) {
        this.heuristics = heuristics;
        this.strict = strict;
        // A stock that waits for its gaps is the one place where forbidding a move allows another.
        vetoesMatter = strict != null && strict.rules().features().contains(RuleFeature.WAITING_DRAW);
        this.position = position;
        this.budget = budget;
        this.mostWork = mostWork;
        this.stop = stop;
        restartWork = (long) WORK_PER_CARD
                * position.cardCount()
                * (heuristics.analysis(position).stagePile < 0 ? 1 : STAGED_FACTOR);
    }

    /** Searches until there is a verdict or it must stop. A winning line is not yet shortened. */
    Solution run() {
        try {
            lead();
        } catch (OutOfMemoryError e) {
            // The heap is shared, so it can run out before the budget does. The tables are garbage by now.
        } finally {
            over = true;
            helpers.forEach(Portfolio::join);
        }
        Solution found = Objects.requireNonNull(result.get());
        return new Solution(found.verdict(), found.moves(), states.get());
    }

    private void lead() {
        long bytes = budget.bytes() / 4 * 3 / (strict == null ? 1 : 2);
        Search main = new Search(heuristics.get(position, 0), position, Horizon.NONE, bytes);
        // Most deals end here, before another thread could have started.
        advance(main, vetoesMatter ? 0 : restartWork, !vetoesMatter);
        if (mustStop()) {
            return;
        }
        Search exact = strict == null ? main : new Search(strict.get(position, 0), position, Horizon.NONE, bytes);
        LossProof proof = lossProof();
        main.pruneWith(proof);
        for (int i = 1; i < budget.threadCount(); i++) {
            helpers.add(CompletableFuture.runAsync(
                    this::help, task -> Solver.newThread(task).start()));
        }
        while (!mustStop() && !exact.isFull()) {
            long spent = helpers.isEmpty() ? restart(proof) : restartWork;
            Search proving = vetoesMatter || main.isFull() ? exact : main;
            // The fewer positions still wait, the nearer a proof is, and the less a fresh start has to offer.
            advance(proving, (long) Math.ceil(spent / (RESTART_SHARE * Math.max(0.02, proving.openShare()))), true);
            if (!proving.equals(exact)) {
                advance(exact, (long) Math.ceil(spent * STRICT_SHARE), true);
            }
        }
    }

    private void help() {
        try {
            LossProof proof = lossProof();
            while (!mustStop()) {
                restart(proof);
            }
        } catch (OutOfMemoryError e) {
            // Only this helper ends: the long search may still have room.
        } catch (RuntimeException e) {
            over = true;
            throw e;
        }
    }

    /**
     * Runs one short search, and returns its work. Lengths go 1, 2, 1, 4, 1, 2, 1, 8, so each gets an equal share of
     * time.
     */
    private long restart(@Nullable LossProof proof) {
        int number = restarts.incrementAndGet();
        long bytes = budget.bytes() / 4 / Math.max(1, budget.threadCount() - 1);
        int length = Integer.lowestOneBit(number);
        Search search = new Search(heuristics.forRestart(position, number), position, Horizon.NONE, bytes);
        if (vetoesMatter) {
            search.restrictTo(Objects.requireNonNull(strict).rules());
        }
        search.pruneWith(proof);
        search.keepToPlainMoves();
        advance(search, restartWork * length, false);
        return search.work();
    }

    private @Nullable LossProof lossProof() {
        return LossProof.of(heuristics.analysis(position), position);
    }

    private void advance(Search search, long more, boolean canProve) {
        long statesBefore = search.states();
        long workBefore = search.work();
        search.run(workBefore + Math.min(more, mostWork - work.get()), this::mustStop);
        states.addAndGet(search.states() - statesBefore);
        work.addAndGet(search.work() - workBefore);
        if (search.isWon()) {
            int[] line = search.winningLine();
            if (strict == null || strict.rules().allows(position, line)) {
                decide(Verdict.WINNABLE, line);
            } else {
                vetoesMatter = true;
            }
        } else if (canProve && search.isExhausted()) {
            decide(Verdict.UNWINNABLE, new int[0]);
        }
    }

    private void decide(Verdict verdict, int[] line) {
        result.compareAndSet(UNDECIDED, new Solution(verdict, line, 0));
        over = true;
    }

    private boolean mustStop() {
        return over || work.get() >= mostWork || stop.getAsBoolean();
    }

    private static void join(CompletableFuture<Void> helper) {
        try {
            helper.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
