package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a player can work out without turning up a card: for each first move, the best line that makes progress. A line
 * does so if it wins, turns up a card, or ends in a position that costs less than the start.
 */
final class Outlook implements Search.Watcher {
    private static final long MOST_BYTES = 24 << 20;

    private record Ending(int node, int score) {}

    private final Strategy strategy;
    private final Position visible;
    private final Search search;
    private final int startCost;
    private final Map<Integer, Ending> bestByFirstEdge = new HashMap<>();
    private int lastFork = -1;
    private int firstEdge;
    private boolean canTurnUp;
    private boolean won;

    Outlook(Strategy strategy, Position visible) {
        this.strategy = strategy;
        this.visible = visible;
        search = new Search(strategy, visible, Horizon.of(strategy.shape, visible), MOST_BYTES);
        startCost = search.cost();
        search.watch(this);
    }

    /** Looks at up to this many positions in all. Counting them, and not the time, gives the same hint on any machine. */
    void look(int states) {
        won = search.run(states, Thread.currentThread()::isInterrupted) == Verdict.WINNABLE;
    }

    @Override
    public void found(int node, int cost, int toll, boolean turnsUp) {
        if (!turnsUp && (canTurnUp || cost >= startCost)) {
            return;
        }
        if (turnsUp && !canTurnUp) {
            // Lines that only tidy are beginnings of those that turn up a card, so they give way.
            canTurnUp = true;
            bestByFirstEdge.clear();
        }
        int score = cost + toll;
        int edge = firstEdgeOf(node);
        Ending best = bestByFirstEdge.get(edge);
        if (best == null || score < best.score()) {
            bestByFirstEdge.put(edge, new Ending(node, score));
        }
    }

    private int firstEdgeOf(int node) {
        Tree tree = search.tree();
        if (tree.forkOf(node) != lastFork || tree.parent(node) == Tree.ROOT) {
            lastFork = tree.forkOf(node);
            firstEdge = tree.path(node)[0];
        }
        return firstEdge;
    }

    boolean isWon() {
        return won;
    }

    boolean canTurnUp() {
        return canTurnUp;
    }

    long states() {
        return search.states();
    }

    /** The lines, best first. */
    Stream<int[]> lines() {
        Stream<int[]> others = bestByFirstEdge.values().stream()
                .sorted(Comparator.comparingInt(Ending::score).thenComparingInt(Ending::node))
                .map(ending -> search.lineTo(ending.node()));
        if (!won) {
            return others;
        }
        int[] win =
                Shortener.shorten(strategy.shape, visible, search.winningLine(), Thread.currentThread()::isInterrupted);
        return Stream.concat(Stream.of(win), others);
    }
}
