package dev.cardhouse.engine.solve.search;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.solve.analysis.FoundationCache;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.eval.Evaluator;
import dev.cardhouse.engine.solve.eval.Fingerprint;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.moves.Edges;
import dev.cardhouse.engine.solve.moves.Successors;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Looks for a short win. Of the positions that are equally many moves from the start, it goes on from only the cheapest
 * few. So it can miss a win, and never proves a loss. It reads face-down cards. For one thread and one run.
 */
public final class BeamSearch implements Successors.Visitor {
    /** The cheapest nodes that are some number of moves from the start. */
    private final class Layer {
        // Each entry is a cost, with a node below it.
        long[] entries = new long[0];
        int size;
        int costLimit = Integer.MAX_VALUE;

        void add(int cost, int node) {
            entries = size < entries.length ? entries : memory.grow(entries);
            entries[size++] = (long) cost << Integer.SIZE | node;
            if (size == 2 * width) {
                keepCheapest();
                costLimit = (int) (entries[width - 1] >> Integer.SIZE);
            }
        }

        void keepCheapest() {
            Arrays.sort(entries, 0, size);
            dropped |= size > width;
            size = Math.min(size, width);
        }
    }

    private final Heuristic heuristic;
    private final Position start;
    private final int width;
    private final Board board;
    private final Successors successors;
    private final Fingerprint fingerprint;
    private final Evaluator evaluator;
    private final MemoryLimit memory;
    private final TranspositionTable seen;
    private final SearchTree tree;
    private Layer[] layers = new Layer[0];
    private int fork;
    private int depth;
    private int movesToBeat;
    private int winner = SearchTree.ROOT;
    private long work;
    private boolean dropped;

    /** The width is how many positions it goes on from at each depth. */
    public BeamSearch(Heuristic heuristic, Position start, int width, long bytes) {
        this.heuristic = heuristic;
        this.start = start;
        this.width = width;
        board = new Board(start);
        successors = heuristic.successors(board, Horizon.NONE);
        fingerprint = new Fingerprint(heuristic.analysis, board, successors.drawsLate(), 0);
        evaluator = new Evaluator(heuristic, board, Horizon.NONE);
        memory = new MemoryLimit(bytes);
        seen = new TranspositionTable(memory);
        tree = new SearchTree(board, memory);
    }

    /** Returns a win in fewer moves than a known one, or that one if it finds none before it must stop. */
    public int[] improve(int[] win, long mostWork, BooleanSupplier stop) {
        movesToBeat = win.length;
        layers = new Layer[movesToBeat];
        Arrays.setAll(layers, moves -> new Layer());
        try {
            expand(SearchTree.ROOT, heuristic.analysis.rules.flow().all());
            for (depth = 1; depth < movesToBeat - 1; depth++) {
                Layer layer = layers[depth];
                layer.keepCheapest();
                for (int i = 0; i < layer.size && work < mostWork && !stop.getAsBoolean(); i++) {
                    int node = (int) layer.entries[i];
                    long touched = tree.load(tree.forkOf(node));
                    successors.play(tree.edgeTo(node));
                    expand(node, touched | board.touchedSince(0));
                }
            }
        } catch (MemoryLimit.LimitReached e) {
            // The best win so far stands.
            dropped = true;
        }
        return winner == SearchTree.ROOT
                ? win
                : heuristic.successors(new Board(start), Horizon.NONE).movesOf(tree.path(winner));
    }

    private void expand(int node, long touched) {
        work += Search.EXPANSION_WORK;
        evaluator.rebase(fingerprint.rebase(touched), successors.foundations());
        fork = tree.addFork(node, depth);
        successors.forEach(this);
        successors.forEachFar(this);
    }

    @Override
    public void visit(int edge, long touched, int moves, FoundationCache.State foundations) {
        work++;
        int reached = depth + Edges.drawsBefore(edge) + moves;
        if (reached >= movesToBeat) {
            return;
        } else if (heuristic.analysis.rules.referee().isWon(board)) {
            winner = tree.addNode(fork, edge);
            movesToBeat = reached;
            return;
        }
        Fingerprint.Keys keys = fingerprint.with(touched);
        int cost = evaluator.with(keys, foundations);
        // The table takes a position again if it is reached in fewer moves.
        if (cost < layers[reached].costLimit && seen.add(keys.whole(), Math.min(reached, TranspositionTable.DEEPEST))) {
            layers[reached].add(cost, tree.addNode(fork, edge));
        }
    }

    /** Whether the width or the memory made it leave a position out, so that a wider search could do better. */
    public boolean hasDropped() {
        return dropped;
    }

    /** The effort so far, as {@link Search#work} counts it. */
    public long work() {
        return work;
    }
}
