package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A best-first search from one position, which can be run on for as long as it is undecided. For one thread. */
final class Search implements Successors.Visitor {

    /** Is told of each new position, while the board stands there. */
    interface Watcher {
        /**
         * Takes note of a node.
         *
         * @param cost how far its position seems from a win
         * @param toll the price of the moves from the start
         */
        void found(int node, int cost, int toll, boolean turnsUp);
    }

    private final Strategy strategy;
    private final Shape shape;
    private final Position start;
    private final Horizon horizon;
    private final Board board;
    private final Successors successors;
    private final Fingerprint fingerprint;
    private final Appraiser appraiser;
    private final Seen seen;
    private final Tree tree;
    private final Frontier frontier;
    private final @Nullable Hosts hosts;
    private final boolean staged;
    private @Nullable Watcher watcher;

    private int fork = -1;
    private int forkToll;
    private int forkCost;
    private boolean won;
    private int winner = Tree.ROOT;
    private boolean full;

    Search(Strategy strategy, Position start, Horizon horizon, long bytes) {
        this.strategy = strategy;
        this.start = start;
        this.horizon = horizon;
        shape = strategy.shape;
        board = new Board(start);
        successors = new Successors(shape, board, horizon);
        fingerprint = new Fingerprint(shape, board, successors.drawsLate());
        appraiser = new Appraiser(strategy, board, horizon);
        Allowance allowance = new Allowance(bytes);
        seen = new Seen(allowance);
        tree = new Tree(board, allowance);
        staged = shape.clock >= 0 && !horizon.hides(shape.clock);
        frontier = new Frontier(stage(), allowance);
        hosts = horizon == Horizon.NONE ? shape.hosts : null;
        won = shape.rules.referee().isWon(board);
        seen.add(fingerprint.rebase());
        forkCost = appraiser.rebase(-1L, successors.homes());
    }

    void watch(Watcher newWatcher) {
        watcher = newWatcher;
    }

    /** Searches on until there is a verdict, or this many positions in all, or no more memory, or a reason to stop. */
    Verdict run(long states, BooleanSupplier stop) {
        try {
            while (!won && !full && !isExhausted() && states() < states && !stop.getAsBoolean()) {
                expand(fork < 0 ? Tree.ROOT : frontier.take());
            }
        } catch (Allowance.Spent e) {
            full = true;
        }
        if (won) {
            return Verdict.WINNABLE;
        }
        return !full && isExhausted() ? Verdict.UNWINNABLE : Verdict.UNKNOWN;
    }

    private boolean isExhausted() {
        return fork >= 0 && frontier.isEmpty();
    }

    /** The share of its positions that have yet to be expanded. */
    double openShare() {
        return (double) frontier.size() / states();
    }

    boolean isFull() {
        return full;
    }

    private void expand(int node) {
        if (node != Tree.ROOT) {
            int parent = tree.forkOf(node);
            long touched = parent == fork ? 0 : tree.load(parent);
            int mark = board.mark();
            int edge = tree.edgeTo(node);
            forkToll = tree.tollTo(parent) + strategy.toll(edge, successors.play(edge));
            touched |= board.touchedSince(mark);
            fingerprint.rebase(touched);
            forkCost = appraiser.rebase(touched, successors.homes());
        }
        fork = tree.addFork(node, forkToll);
        successors.forEach(this);
    }

    @Override
    public void visit(int edge, long touched, int moves, Homes.State homes) {
        if (won || !seen.add(fingerprint.with(touched)) || (hosts != null && hosts.areTooFew(board))) {
            return;
        }
        int node = tree.addNode(fork, edge);
        boolean turnsUp = horizon.isCrossed(board);
        if (!turnsUp && shape.rules.referee().isWon(board)) {
            won = true;
            winner = node;
            return;
        }
        // What a blind draw brings is luck, so it is judged by the position that it is made from.
        int cost = turnsUp && edge == Moves.DRAW ? forkCost + strategy.turn : appraiser.with(touched, homes);
        int toll = forkToll + strategy.toll(edge, moves);
        if (watcher != null) {
            watcher.found(node, cost, toll, turnsUp);
        }
        if (!turnsUp) {
            frontier.add(stage(), cost + toll, node);
        }
    }

    private int stage() {
        return staged ? board.size(shape.clock) : 0;
    }

    /** How many distinct positions it has found. */
    long states() {
        return tree.size() + 1L;
    }

    /** A measure of its time that is the same on any machine. Expanding a position costs about as much as finding four. */
    long work() {
        return states() + 4L * fork;
    }

    /** The board that a watcher may read. */
    Board board() {
        return board;
    }

    Tree tree() {
        return tree;
    }

    /** The cost of the position that was last expanded; before any, of the start. */
    int cost() {
        return forkCost;
    }

    int[] winningLine() {
        return lineTo(winner);
    }

    /** The legal moves from the start to a node. */
    int[] lineTo(int node) {
        return new Successors(shape, new Board(start), horizon).spell(tree.path(node));
    }
}
