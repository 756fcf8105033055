package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.DrawRule;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A best-first search from one position, which can be run on for as long as it is undecided. For one thread. */
final class Search implements Successors.Visitor {

    // The last stage has the whole endgame to get through.
    private static final int ENDGAME_TURNS = 20;
    private static final int EXPANSION_WORK = 4;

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
    private final long toFill;
    private @Nullable Watcher watcher;

    private int fork = -1;
    private long states = 1;
    private long work;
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
        appraiser = new Appraiser(strategy, board, horizon, fingerprint);
        Allowance allowance = new Allowance(bytes);
        seen = new Seen(allowance);
        tree = new Tree(board, allowance);
        staged = shape.clock >= 0 && !horizon.hides(shape.clock);
        DrawRule draw = shape.choosyDraw;
        toFill = draw != null && horizon.hides(draw.stock()) ? draw.targets() : 0;
        frontier = toFill == 0
                ? new Frontier(stage(), ENDGAME_TURNS, allowance)
                : new Frontier(Long.bitCount(toFill), 1, allowance);
        hosts = horizon == Horizon.NONE ? shape.hosts : null;
        won = shape.rules.referee().isWon(board);
        seen.add(fingerprint.rebase(), fingerprint.lateness());
        forkCost = appraiser.rebase(-1L, successors.homes());
    }

    void watch(Watcher newWatcher) {
        watcher = newWatcher;
    }

    /** Searches on until there is a verdict, or this much {@link #work} in all, or no more memory, or a reason to stop. */
    Verdict run(long mostWork, BooleanSupplier stop) {
        try {
            while (!won && !full && !isExhausted() && work < mostWork && !stop.getAsBoolean()) {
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
        work += EXPANSION_WORK;
        int edge = node == Tree.ROOT ? 0 : tree.edgeTo(node);
        if (node != Tree.ROOT) {
            goTo(tree.forkOf(node), edge);
        }
        if (edge == Edges.FAR) {
            fork = tree.forkOf(node);
            successors.forEachFar(this);
            return;
        }
        fork = tree.addFork(node, forkToll);
        if (successors.hasFarEdges()) {
            frontier.add(stage(), forkCost + forkToll + strategy.far, tree.addNode(fork, Edges.FAR));
        }
        successors.forEach(this);
    }

    private void goTo(int parent, int edge) {
        long touched = parent == fork ? 0 : tree.load(parent);
        int mark = board.mark();
        forkToll = tree.tollTo(parent) + (edge == Edges.FAR ? 0 : strategy.toll(edge, successors.play(edge)));
        touched |= board.touchedSince(mark);
        fingerprint.rebase(touched);
        forkCost = appraiser.rebase(touched, successors.homes());
    }

    @Override
    public void visit(int edge, long touched, int moves, Homes.State homes) {
        work++;
        if (won
                || !seen.add(fingerprint.with(touched), fingerprint.lateness())
                || (hosts != null && hosts.areTooFew(board))) {
            return;
        }
        int node = tree.addNode(fork, edge);
        states++;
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

    /** Filling the gaps before a deal looks like a step back, so a search that cannot see past it goes by their number. */
    private int stage() {
        return staged && toFill == 0 ? board.size(shape.clock) : Long.bitCount(toFill & ~board.occupied());
    }

    /** How many distinct positions it has found. */
    long states() {
        return states;
    }

    /** A measure of its time that is the same on any machine: about one for each edge that it has followed. */
    long work() {
        return work;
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
