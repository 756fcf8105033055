package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.moves.Edges;
import dev.cardhouse.engine.solve.search.Search;
import dev.cardhouse.engine.solve.search.SearchTree;
import dev.cardhouse.engine.solve.search.Shortener;
import dev.cardhouse.engine.weights.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * What a player can work out without turning up a card: for each way to begin and to end, the best line that makes
 * progress. A line does so if it wins, turns up a card, or ends in a position that costs less than the start.
 */
final class Lookahead implements Search.Watcher {
    private static final long MOST_BYTES = 24 << 20;

    private static final int MOST_LINES = 12;
    private static final int DRAWN = Long.SIZE;
    // A deal onto the columns waits until no card can be turned up. What is not tidied by then is buried, so the moves
    // before it are this many times cheaper.
    private static final int LAST_RESORT = 1 << 24;
    private static final int MOVE_DISCOUNT = 5;

    /** The last card of a line comes from the source, or from the stock if that is {@link #DRAWN}. */
    private record Ending(int node, int score, int source) {}

    private static final Comparator<Ending> BY_SCORE =
            Comparator.comparingInt(Ending::score).thenComparingInt(Ending::node);

    private final Heuristic heuristic;
    private final Position visible;
    private final BooleanSupplier stop;
    private final Search search;
    private final int startCost;
    private final boolean drawBuries;
    private final Map<Long, Ending> endings = new HashMap<>();

    private final long fetched;
    private final long parking;
    private boolean canTurnUp;

    Lookahead(Heuristic heuristic, Knowledge knowledge, BooleanSupplier stop) {
        this.stop = stop;
        this.heuristic = heuristic;
        visible = knowledge.visible();
        search = new Search(heuristic, visible, knowledge.horizon(heuristic.analysis), MOST_BYTES);
        startCost = search.cost();
        drawBuries = heuristic.dealsOntoColumns;
        fetched = knowledge.fetched() & heuristic.columns;
        parking = heuristic.analysis.piles(Role.PARK);
        search.watch(this);
    }

    void keepToPlainMoves() {
        search.keepToPlainMoves();
    }

    /** Searches on, up to this much work in all. Counting work, and not time, gives the same hint on any machine. */
    void look(int work) {
        search.run(work, stop);
    }

    @Override
    public void found(int node, int cost, int pathCost, boolean turnsUp) {

        if ((!turnsUp && (canTurnUp || cost >= startCost)) || strandsStock()) {
            return;
        }
        if (turnsUp && !canTurnUp) {
            // Lines that only tidy are beginnings of those that turn up a card, so they give way.
            canTurnUp = true;
            endings.clear();
        }
        int last = search.tree().edgeTo(node);
        int source = turnsUp && Edges.isDraw(last) ? DRAWN : Moves.from(Edges.move(last));
        int score = source == DRAWN && drawBuries
                ? LAST_RESORT + cost + pathCost / MOVE_DISCOUNT
                : cost + pathCost + (discardsFetchedCard(last) ? LAST_RESORT : 0);
        // GapFiller fills gaps without pricing them, so its deal is hinted only if the search has found no other.
        score += last == Edges.FILL_AND_DRAW ? LAST_RESORT : 0;
        long key = ((long) search.tree().path(node)[0] << Integer.SIZE)
                | (source == DRAWN ? DRAWN + sourceBefore(node) : source);
        Ending best = endings.get(key);
        if (best == null || score < best.score()) {
            endings.put(key, new Ending(node, score, source));
        }
    }

    /** Whether an edge sets aside a card that the player has emptied a column for, which would look aimless. */
    private boolean discardsFetchedCard(int edge) {
        int move = Edges.move(edge);
        return Moves.namesPiles(move)
                && Bits.has(fetched, Moves.from(move))
                && Bits.has(parking, Moves.to(move))
                && search.board().size(Moves.to(move)) > 0
                && search.board().top(Moves.to(move)) == visible.card(Moves.from(move), 0);
    }

    /** The pile that the move before this node's took from. */
    private int sourceBefore(int node) {
        int parent = search.tree().parent(node);
        return parent == SearchTree.ROOT
                ? 0
                : Moves.from(Edges.move(search.tree().edgeTo(parent)));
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

    /** Whether all that it has found is a deal onto the columns. */
    boolean canOnlyDeal() {
        return drawBuries && canTurnUp && endings.values().stream().allMatch(ending -> ending.source() == DRAWN);
    }

    boolean isWon() {
        return search.isWon();
    }

    long states() {
        return search.states();
    }

    /** The best line for each way to begin, best first. */
    Stream<int[]> openings() {
        Set<Integer> begun = new HashSet<>();
        return endings.values().stream()
                .sorted(BY_SCORE)
                .filter(ending -> begun.add(search.tree().path(ending.node())[0]))
                .map(ending -> search.lineTo(ending.node()));
    }

    /** A win if it has found one, and a few other lines: the best, with some regard for turning up different cards. */
    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        if (search.isWon()) {
            int[] win = Shortener.shorten(heuristic.analysis, visible, search.winningLine(), stop);
            lines.add(new Line(win, Integer.MIN_VALUE, false));
        }
        int[] alike = new int[DRAWN + 1];
        List<Ending> spread = new ArrayList<>();
        for (Ending ending : endings.values().stream().sorted(BY_SCORE).toList()) {
            int repeats = ending.source() == DRAWN ? 0 : alike[ending.source()]++;
            spread.add(new Ending(ending.node(), ending.score() + repeats * heuristic.move, ending.source()));
        }
        spread.stream()
                .sorted(BY_SCORE)
                .limit(MOST_LINES)
                .forEach(ending ->
                        lines.add(new Line(search.lineTo(ending.node()), ending.score(), ending.source() == DRAWN)));
        return lines;
    }
}
