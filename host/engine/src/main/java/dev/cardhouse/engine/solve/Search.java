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
    static final int STAGING = Integer.getInteger("staging", 0);

    /** Is told of each new position, while the board stands there. */
    interface Watcher {
        /**
         * Takes note of a node.
         *
         * @param cost how far its position seems from a win
         * @param moves how many moves it is from the start
         */
        void found(int node, int cost, int moves, boolean turnsUp);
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
    private final long allPiles;
    private final boolean staged;
    private @Nullable Watcher watcher;

    private int fork = -1;
    private int forkMoves;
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
        frontier = new Frontier(STAGING > 0 ? 208 : stage(), allowance);
        allPiles = -1L >>> (Long.SIZE - start.pileCount());
        won = shape.rules.referee().isWon(board);
        seen.add(fingerprint.rebase());
        forkCost = appraiser.rebase(allPiles);
    }

    void watch(Watcher newWatcher) {
        watcher = newWatcher;
    }

    /** Searches on until there is a verdict, or this many positions in all, or no more memory, or a reason to stop. */
    Verdict run(long states, BooleanSupplier stop) {
        try {
            while (!won && !full && !isExhausted() && tree.size() < states && !stop.getAsBoolean()) {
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

    boolean isFull() {
        return full;
    }

    private void expand(int node) {
        if (node != Tree.ROOT) {
            int parent = tree.forkOf(node);
            boolean jump = parent != fork;
            if (jump) {
                tree.load(parent);
            }
            int mark = board.mark();
            forkMoves = tree.movesTo(parent) + successors.play(tree.edgeTo(node));
            long touched = jump ? allPiles : board.touchedSince(mark);
            fingerprint.rebase(touched);
            forkCost = appraiser.rebase(touched);
        }
        fork = tree.addFork(node, forkMoves);
        successors.forEach(this);
    }

    @Override
    public void visit(int edge, long touched, int moves) {
        if (won || !seen.add(fingerprint.with(touched))) {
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
        int cost = turnsUp && edge == Moves.DRAW ? forkCost + strategy.turn : appraiser.with(touched);
        if (watcher != null) {
            watcher.found(node, cost, forkMoves + moves, turnsUp);
        }
        if (!turnsUp) {
            frontier.add(stage(), cost + strategy.move * (forkMoves + moves), node);
        }
    }

    private int stage() {
        if (STAGING == 1) return shape.cardsLeft(board);
        if (STAGING == 2) {
            int n = 0;
            for (long l = shape.rules.turnsUp(); l != 0; l &= l - 1) {
                int p = Bits.first(l);
                for (int i = 0; i < board.size(p) && Cards.isDown(board.card(p, i)); i++) n++;
            }
            return n;
        }
        return staged ? board.size(shape.clock) : 0;
    }

    /** How many distinct positions it has found. */
    long states() {
        return tree.size() + 1L;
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
