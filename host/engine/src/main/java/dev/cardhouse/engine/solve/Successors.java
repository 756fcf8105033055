package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Ruling;
import org.jspecify.annotations.Nullable;

/**
 * The edges of the search. An edge is a legal move, or some draws and then a move of the card they show, or a run moved
 * card by card, or a move after parking; the safe moves that it opens up are part of it. For one thread.
 */
final class Successors {
    /** Is shown each edge while the board stands at its end. */
    interface Visitor {
        void visit(int edge, long touched, int moves, Homes.State homes);
    }

    private final Shape shape;
    private final Referee referee;
    private final Board board;
    private final Horizon horizon;
    private final Hand hand;
    private final Shuttle shuttle;
    private final @Nullable Parking parking;
    private final @Nullable DrawRule talon;
    private final Homes homes;
    private final MoveList moves = new MoveList();

    Successors(Shape shape, Board board, Horizon horizon) {
        this.shape = shape;
        this.board = board;
        this.horizon = horizon;
        referee = shape.rules.referee();
        hand = new Hand(shape.rules, board);
        shuttle = new Shuttle(shape, hand);
        parking = shape.lot == null ? null : new Parking(shape, shape.lot, hand);
        talon = shape.talon == null || horizon.hides(shape.talon.stock()) ? null : shape.talon;
        homes = new Homes(shape, board);
    }

    boolean drawsLate() {
        return talon != null;
    }

    Homes.State homes() {
        return homes.now();
    }

    /** Visits every edge from the board but the far ones, and leaves it as it was. */
    void forEach(Visitor visitor) {
        int base = board.mark();
        Homes.State before = homes.now();
        long targets = shape.distinctTargets(board) & ~(parking == null ? 0 : parking.cells());
        referee.legalMoves(board, -1L, targets, moves);
        int singles = moves.size();
        shuttle.list(moves);
        if (parking != null) {
            parking.list(targets, true, moves);
        }
        for (int i = 0; i < moves.size(); i++) {
            if (i >= singles || isWorthTrying(moves.get(i))) {
                follow(moves.get(i), base, before, visitor);
            }
        }
        if (talon != null) {
            drawThrough(talon, base, before, targets, visitor);
        }
    }

    /** Far edges are many and seldom needed. */
    boolean hasFarEdges() {
        return parking != null && parking.hasRoom();
    }

    void forEachFar(Visitor visitor) {
        moves.truncate(0);
        if (parking != null) {
            parking.list(shape.distinctTargets(board), false, moves);
        }
        Homes.State before = homes.now();
        for (int i = 0; i < moves.size(); i++) {
            follow(moves.get(i), board.mark(), before, visitor);
        }
    }

    /** Goes once round the stock. Going further would show the same cards again, with no more redeals in hand. */
    private void drawThrough(DrawRule draw, int base, Homes.State before, long targets, Visitor visitor) {
        int undrawn = board.size(draw.stock());
        boolean redealt = false;
        for (int draws = 1; referee.judge(board, Moves.DRAW) == Ruling.ALLOWED; draws++) {
            if (board.size(draw.stock()) == 0) {
                if (redealt) {
                    break;
                }
                redealt = true;
            }
            shape.rules.play(board, Moves.DRAW);
            if (redealt && board.size(draw.stock()) == undrawn) {
                break;
            }
            referee.legalMoves(board, draw.targets(), targets, moves);
            for (int i = 0; i < moves.size(); i++) {
                if (moves.get(i) != Moves.DRAW) {
                    follow(Edges.drawn(draws, moves.get(i)), base, before, visitor);
                }
            }
        }
        board.undoTo(base);
    }

    private void follow(int edge, int base, Homes.State before, Visitor visitor) {
        int mark = board.mark();
        if (playLast(edge)) {
            Homes.State after = playSafeMoves(before, board.touchedSince(mark));
            visitor.visit(edge, board.touchedSince(base), hand.takeCount(), after);
        } else {
            hand.takeCount();
        }
        board.undoTo(mark);
    }

    /** Plays an edge that was visited from this position, and returns how many moves it took, draws before it aside. */
    int play(int edge) {
        for (int draws = Edges.drawsBefore(edge); draws > 0; draws--) {
            hand.play(Moves.DRAW);
        }
        hand.takeCount();
        int mark = board.mark();
        playLast(edge);
        playSafeMoves(homes.now(), board.touchedSince(mark));
        return hand.takeCount();
    }

    /** Plays edges one after another, and returns their moves. */
    int[] spell(int[] edges) {
        MoveList line = new MoveList();
        hand.writeTo(line);
        for (int edge : edges) {
            play(edge);
        }
        hand.writeTo(null);
        return line.toArray();
    }

    private boolean playLast(int edge) {
        if (Edges.isRun(edge)) {
            return shuttle.play(Edges.move(edge));
        } else if (parking != null && Edges.isParked(edge)) {
            return parking.play(edge);
        }
        hand.play(Edges.move(edge));
        return true;
    }

    /** Unless the foundations changed, only the piles that did can offer a safe move that was not there before. */
    private Homes.State playSafeMoves(Homes.State before, long touched) {
        boolean climbed = (touched & homes.piles) != 0;
        Homes.State state = climbed ? homes.now() : before;
        Harmless harmless = shape.harmless;
        for (long among = climbed ? -1L : touched; harmless != null; among = -1L) {
            int move = harmless.next(board, state.spare(), among);
            if (move == Harmless.NONE || horizon.isCrossed(board)) {
                break;
            }
            hand.play(move);
            state = homes.now();
        }
        return state;
    }

    private boolean isWorthTrying(int move) {
        if (move == Moves.DRAW) {
            return talon == null;
        }
        int from = Moves.from(move);
        int to = Moves.to(move);
        int staying = board.size(from) - Moves.count(move);
        if (referee.isPair(move)) {
            // A veto may allow a pair one way round only.
            return from < to || !shape.rules.vetoes().isEmpty();
        } else if (board.size(to) == 0) {
            return staying > 0 || !Bits.has(shape.alike[from], to);
        }
        return staying == 0
                || !Bits.has(shape.swapping, from)
                || !Bits.has(shape.swapping, to)
                || !isIdleSwap(from, staying);
    }

    private boolean isIdleSwap(int from, int staying) {
        int host = board.card(from, staying - 1);
        if (!shape.rules.pile(from).group().building().onto().allows(host, board.card(from, staying))) {
            return false;
        }
        for (long left = referee.targets(from) & ~shape.swapping; left != 0; left &= left - 1) {
            if (Bits.has(referee.wants(board, Bits.first(left)), host)) {
                return false;
            }
        }
        return true;
    }
}
