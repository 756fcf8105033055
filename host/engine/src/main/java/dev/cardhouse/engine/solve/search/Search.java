package dev.cardhouse.engine.solve.search;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.CountingBound;
import dev.cardhouse.engine.solve.analysis.FoundationCache;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.bounds.LossProof;
import dev.cardhouse.engine.solve.eval.Evaluator;
import dev.cardhouse.engine.solve.eval.Fingerprint;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.eval.RepeatCounts;
import dev.cardhouse.engine.solve.moves.Edges;
import dev.cardhouse.engine.solve.moves.Successors;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A best-first search from one position, which can be run on for as long as it is undecided. For one thread. */
public final class Search implements Successors.Visitor {

    static final int EXPANSION_WORK = 4;
    // Proofs of a loss may take as much work as the search itself, after this much to begin with.
    private static final int FIRST_PROOF_WORK = 10_000;

    /** Receives each new position, while the board stands there. */
    public interface Watcher {
        /**
         * Takes note of a node.
         *
         * @param cost how far its position seems from a win
         * @param pathCost the price of the moves from the start
         */
        void found(int node, int cost, int pathCost, boolean turnsUp);
    }

    private final Heuristic heuristic;
    private final GameAnalysis analysis;
    private final Position start;
    private final Horizon horizon;
    private final Board board;
    private final Successors successors;
    private final Fingerprint fingerprint;
    private final Evaluator evaluator;
    private final TranspositionTable seen;
    private final SearchTree tree;
    private final Frontier frontier;
    private final @Nullable CountingBound bound;
    private final Stages stages;
    private final @Nullable RepeatCounts repeats;
    private @Nullable Watcher watcher;

    private @Nullable LossProof lossProof;
    private @Nullable Rules stricter;
    private boolean refused;
    private long proofWork;

    private long forkKey;
    private int fork = -1;
    private long states = 1;
    private long work;
    private int forkPathCost;
    private int forkCost;
    private boolean won;
    private int winner = SearchTree.ROOT;
    private boolean full;

    public Search(Heuristic heuristic, Position start, Horizon horizon, long bytes) {
        this.heuristic = heuristic;
        this.start = start;
        this.horizon = horizon;
        analysis = heuristic.analysis;
        board = new Board(start);
        successors = heuristic.successors(board, horizon);
        fingerprint = new Fingerprint(analysis, board, successors.drawsLate(), successors.pooling());
        evaluator = new Evaluator(heuristic, board, horizon);
        MemoryLimit memory = new MemoryLimit(bytes);
        seen = new TranspositionTable(memory);
        tree = new SearchTree(board, memory);
        stages = new Stages(analysis, board, horizon);
        frontier = new Frontier(stages.first, memory);
        repeats = heuristic.repeat > 0 && (horizon == Horizon.NONE || heuristic.dealsOntoColumns)
                ? new RepeatCounts()
                : null;
        bound = horizon == Horizon.NONE ? analysis.countingBound : null;
        won = analysis.rules.referee().isWon(board);
        Fingerprint.Keys keys = fingerprint.rebase(analysis.rules.flow().all());
        seen.add(keys.whole(), 0);
        forkCost = evaluator.rebase(keys, successors.foundations());
    }

    public void watch(Watcher newWatcher) {
        watcher = newWatcher;
    }

    /** Makes the search skip the positions that this proof shows to be lost. */
    public void pruneWith(@Nullable LossProof proof) {
        lossProof = proof;
    }

    /**
     * Keeps to the moves that a stricter form of its rules allows, asking only about the edges that it expands. Its
     * prunings are not proved for those rules, so it can then find a win, but being exhausted proves nothing.
     */
    public void restrictTo(Rules stricterRules) {
        stricter = stricterRules;
    }

    /** Leaves out the moves that seldom help, after which being exhausted proves nothing. */
    public void keepToPlainMoves() {
        successors.keepToPlainMoves();
    }

    /** Searches on until it wins or is exhausted, or has done this much {@link #work} in all, or must stop. */
    public void run(long mostWork, BooleanSupplier stop) {
        try {
            while (!won && !full && !isExhausted() && work < mostWork && !stop.getAsBoolean()) {
                expand(fork < 0 ? SearchTree.ROOT : frontier.take());
            }
        } catch (MemoryLimit.LimitReached e) {
            full = true;
        }
    }

    public boolean isWon() {
        return won;
    }

    /** Whether the search has seen every position, and none is won. */
    public boolean isExhausted() {
        return !won && !full && fork >= 0 && frontier.isEmpty();
    }

    /** The share of its positions that have yet to be expanded. */
    public double openShare() {
        return (double) frontier.size() / states();
    }

    /** Whether it has used up its memory. */
    public boolean isFull() {
        return full;
    }

    private void expand(int node) {
        work += EXPANSION_WORK;
        int edge = node == SearchTree.ROOT ? 0 : tree.edgeTo(node);
        if (node != SearchTree.ROOT) {
            goTo(tree.forkOf(node), edge);
            if (refused) {
                seen.reopen(forkKey);
            } else if (stricter != null && analysis.rules.referee().isWon(board)) {
                won = true;
                winner = node;
            }
            if (won || refused || isProvedLost()) {
                // The board no longer stands at a fork.
                fork = Integer.MAX_VALUE;
                return;
            }
        }
        if (edge == Edges.FAR) {
            fork = tree.forkOf(node);
            successors.forEachFar(this);
            return;
        }
        fork = tree.addFork(node, forkPathCost);
        if (successors.hasFarEdges()) {
            frontier.add(stages.now(), forkCost + forkPathCost + heuristic.far, tree.addNode(fork, Edges.FAR));
        }
        successors.forEach(this);
    }

    private void goTo(int parent, int edge) {
        long touched = parent == fork ? 0 : tree.load(parent);
        refused = stricter != null && edge != Edges.FAR && !successors.isAllowed(edge, stricter);
        int mark = board.mark();
        forkPathCost =
                tree.pathCostTo(parent) + (edge == Edges.FAR ? 0 : heuristic.pathCost(edge, successors.play(edge)));
        touched |= board.touchedSince(mark);
        Fingerprint.Keys keys = fingerprint.rebase(touched);
        forkKey = keys.whole();
        if (repeats != null) {
            repeats.add(keys, board.touchedSince(mark), progress());
        }
        forkCost = evaluator.rebase(keys, successors.foundations());
    }

    private int progress() {
        return stages.now() * Moves.MOST_CARDS + analysis.rules.goal().cardsLeft(board);
    }

    private boolean isProvedLost() {
        if (lossProof == null) {
            return false;
        }
        long before = lossProof.work();
        boolean lost = lossProof.provesLost(board, FIRST_PROOF_WORK + work - 2 * proofWork);

        proofWork += lossProof.work() - before;
        work += lossProof.work() - before;
        return lost;
    }

    @Override
    public void visit(int edge, long touched, int moves, FoundationCache.State foundations) {
        work++;
        Fingerprint.Keys keys = fingerprint.with(touched);
        if (won || !seen.add(keys.whole(), 0) || (bound != null && bound.provesLost(board))) {
            return;
        }
        int node = tree.addNode(fork, edge);
        states++;
        boolean turnsUp = horizon.isCrossed(board);
        if (!turnsUp && stricter == null && analysis.rules.referee().isWon(board)) {
            won = true;
            winner = node;
            return;
        }
        // What a blind draw brings is luck, so it is judged by the position that it is made from.
        int cost = turnsUp && Edges.isDraw(edge) ? forkCost + heuristic.turn : evaluator.with(keys, foundations);
        int pathCost = forkPathCost + heuristic.pathCost(edge, moves);
        if (watcher != null) {
            watcher.found(node, cost, pathCost, turnsUp);
        }
        if (!turnsUp) {
            int repeated = repeats == null
                    ? 0
                    : heuristic.repeat * repeats.least(keys, touched & board.occupied(), progress());
            frontier.add(stages.now(), cost + pathCost + repeated, node);
        }
    }

    /** How many distinct positions it has found. */
    public long states() {
        return states;
    }

    /** The effort so far, which is the same on any machine: about one for each edge followed. */
    public long work() {
        return work;
    }

    /** The board that a watcher may read. */
    public Board board() {
        return board;
    }

    public SearchTree tree() {
        return tree;
    }

    /** The cost of the position that was last expanded; before any, of the start. */
    public int cost() {
        return forkCost;
    }

    public int[] winningLine() {
        return lineTo(winner);
    }

    /** The legal moves from the start to a node. */
    public int[] lineTo(int node) {
        return heuristic.successors(new Board(start), horizon).movesOf(tree.path(node));
    }
}
