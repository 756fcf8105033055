package dev.cardhouse.engine.solve.eval;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.moves.Edges;
import dev.cardhouse.engine.solve.moves.Successors;
import dev.cardhouse.engine.weights.Feature;
import dev.cardhouse.engine.weights.Role;
import dev.cardhouse.engine.weights.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's analysis with one set of weights, ready for any number of searches. Immutable. */
public final class Heuristic {
    public final GameAnalysis analysis;
    final PileCostTable[] costTables;
    public final int repeat;
    final @Nullable MatchCosts matches;
    public final int stuck;
    public final int spread;
    public final int turn;
    public final int far;
    final int left;
    final int welcome;
    final int wait;

    /** The piles whose bottom cards are priced by their wait: the columns, or in a game with none, the cells. */
    final long waiting;

    /** The set of piles that are built on. */
    public final long columns;

    /** The groups whose number of piles in use has a price, and that price. */
    public final long[] busyPiles;

    public final int[] busyPrices;

    public final int move;
    public final boolean isTrusted;
    public final boolean dealsOntoColumns;
    private final int draw;
    private final Weights weights;

    public Heuristic(GameAnalysis analysis, Weights weights) {
        this.analysis = analysis;
        this.weights = weights;
        move = Math.max(1, weights.get(Feature.MOVE));
        draw = Math.max(0, weights.get(Feature.DRAW));
        repeat = Math.max(0, weights.get(Feature.REPEAT));
        matches = analysis.covering == 0 ? null : new MatchCosts(analysis, weights);
        stuck = weights.get(Feature.STUCK);
        spread = weights.get(Feature.SPREAD);
        far = weights.get(Feature.FAR);
        turn = weights.get(Feature.TURN);
        isTrusted = weights.get(Feature.TRUST) != 0;
        dealsOntoColumns = analysis.dealsOntoColumns();
        left = analysis.hasPatternGoal() ? weights.get(Feature.LEFT) : 0;
        columns = analysis.piles(Role.BUILD, Role.RUNS, Role.SORT);
        welcome = columns == 0 ? 0 : weights.get(analysis.roles[Bits.first(columns)], Feature.WELCOME);
        waiting = analysis.foundations == 0 ? 0 : columns == 0 ? analysis.piles(Role.CELL) : columns;
        wait = waiting == 0 ? 0 : weights.get(analysis.roles[Bits.first(waiting)], Feature.WAIT);
        costTables = new PileCostTable[analysis.roles.length];
        List<PileKind> busy = new ArrayList<>();
        for (PileKind kind : analysis.rules.kinds()) {
            // The stock of a talon is priced as its waste, so that drawing costs nothing.
            long pricedAs = (kind.piles() & analysis.talonPiles()) == 0
                    ? kind.piles()
                    : analysis.rules.draw().orElseThrow().targets();
            Role role = analysis.roles[Bits.first(pricedAs)];
            PileCostTable costTable = new PileCostTable(analysis, kind, role, weights);
            Bits.stream(kind.piles()).forEach(pile -> costTables[pile] = costTable);
            // With no columns to carry runs between, free cells are not worth more for being several.
            if (kind.count() > 1 && (columns != 0 || role != Role.CELL) && weights.get(role, Feature.BUSY) != 0) {
                busy.add(kind);
            }
        }
        busyPiles = busy.stream().mapToLong(PileKind::piles).toArray();
        busyPrices = Arrays.stream(busyPiles)
                .mapToInt(piles -> weights.get(analysis.roles[Bits.first(piles)], Feature.BUSY))
                .toArray();
    }

    /** The edges from a board, with all that this heuristic asks about the foundations. */
    public Successors successors(Board board, Horizon horizon) {
        return new Successors(analysis, board, horizon, wait != 0);
    }

    /** This heuristic with the price of a move multiplied. */
    public Heuristic scalingMoves(double factor) {
        return new Heuristic(analysis, weights.scaling(Feature.MOVE, factor));
    }

    /** The price of making an edge of this many moves. */
    public int pathCost(int edge, int moves) {
        return move * moves + draw * Edges.draws(edge);
    }
}
