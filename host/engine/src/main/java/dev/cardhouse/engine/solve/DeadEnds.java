package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Recognises positions in which only pointless moves remain, from the cards that the player can see. */
public final class DeadEnds {
    private static final int MOST_WORK = 100_000;
    private static final long MOST_BYTES = 16 << 20;

    private final Strategies strategies;

    private DeadEnds(Rules rules) {
        // The other prunings keep every win, but not every way of making some progress.
        strategies =
                new Strategies(rules, Weights.of(rules), Set.of(Pruning.SYMMETRY, Pruning.SINKS, Pruning.LATE_DRAWS));
    }

    public static DeadEnds of(Rules rules) {
        return new DeadEnds(rules);
    }

    /**
     * Whether no line of moves wins, turns up a card, or leaves fewer cards to clear. False when in doubt. A stock that
     * is gone through again and again counts as known only when all of it lies face up on the waste.
     */
    public boolean isDeadEnd(Position position) {
        Position visible = Horizon.veiled(position);
        Strategy strategy = strategies.get(visible, 0);
        Shape shape = strategy.shape;
        Search search = new Search(strategy, visible, Horizon.of(shape, visible), MOST_BYTES);
        int cardsLeft = shape.cardsLeft(search.board());
        AtomicBoolean progress = new AtomicBoolean();
        search.watch((node, cost, moves, turnsUp) ->
                progress.compareAndSet(false, turnsUp || shape.cardsLeft(search.board()) < cardsLeft));
        Verdict verdict = search.run(
                MOST_WORK, () -> progress.get() || Thread.currentThread().isInterrupted());
        return verdict == Verdict.UNWINNABLE && !progress.get();
    }
}
