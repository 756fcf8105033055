package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.search.Search;
import dev.cardhouse.engine.solve.search.SearchTree;
import dev.cardhouse.engine.solve.search.Shortener;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * What a player can work out without turning up a card: for each first move, the best line that makes progress. A line
 * does so if it wins, turns up a card, or ends in a position that costs less than the start.
 */
final class Lookahead implements Search.Watcher {
    private static final long MOST_BYTES = 24 << 20;

    private record Ending(int node, int score) {}

    private final Heuristic heuristic;
    private final Position visible;
    private final BooleanSupplier stop;
    private final Search search;
    private final int startCost;
    private final Map<Integer, Ending> bestByFirstEdge = new HashMap<>();
    private int[] firstEdges = new int[256];
    private boolean canTurnUp;

    Lookahead(Heuristic heuristic, Position visible, BooleanSupplier stop) {
        this.stop = stop;
        this.heuristic = heuristic;
        this.visible = visible;
        search = new Search(heuristic, visible, Horizon.of(heuristic.analysis, visible), MOST_BYTES);
        startCost = search.cost();
        search.watch(this);
    }

    /** Looks on, up to this much work in all. Counting work, and not the time, gives the same hint on any machine. */
    void look(int work) {
        search.run(work, stop);
    }

    @Override
    public void found(int node, int cost, int pathCost, boolean turnsUp) {
        int edge = noteFirstEdge(node);
        if ((!turnsUp && (canTurnUp || cost >= startCost)) || strandsStock()) {
            return;
        }
        if (turnsUp && !canTurnUp) {
            // Lines that only tidy are beginnings of those that turn up a card, so they give way.
            canTurnUp = true;
            bestByFirstEdge.clear();
        }
        int score = cost + pathCost;
        Ending best = bestByFirstEdge.get(edge);
        if (best == null || score < best.score()) {
            bestByFirstEdge.put(edge, new Ending(node, score));
        }
    }

    private int noteFirstEdge(int node) {
        if (node >= firstEdges.length) {
            firstEdges = Arrays.copyOf(firstEdges, 2 * node);
        }
        int parent = search.tree().parent(node);
        firstEdges[node] = parent == SearchTree.ROOT ? search.tree().edgeTo(node) : firstEdges[parent];
        return firstEdges[node];
    }

    /** Whether too few cards are left to fill the gaps that stop the stock from being dealt. */
    private boolean strandsStock() {
        DrawRule draw = heuristic.analysis.gapBlockedDraw;
        int undealt = draw == null ? 0 : search.board().size(draw.stock());
        return draw != null
                && undealt > 0
                && heuristic.analysis.rules.goal().cardsLeft(search.board()) - undealt < Long.bitCount(draw.targets());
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
        if (!search.isWon()) {
            return others;
        }
        int[] win = Shortener.shorten(heuristic.analysis, visible, search.winningLine(), stop);
        return Stream.concat(Stream.of(win), others);
    }
}
