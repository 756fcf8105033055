package dev.cardhouse.engine.solve.moves;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.solve.analysis.Horizon;

/**
 * Fills the gaps that hold up a draw, and draws. Each card that is put into a gap makes the position look worse, so a search
 * by single moves would try all the ways of not doing so first. For one thread.
 */
final class GapFiller {
    private final MoveRecorder recorder;
    private final Board board;
    private final Referee referee;
    private final DrawRule draw;
    private final Horizon horizon;
    private final long toFill;
    private final MoveList moves = new MoveList();

    GapFiller(Referee referee, DrawRule draw, MoveRecorder recorder, Horizon horizon) {
        this.horizon = horizon;
        this.recorder = recorder;
        this.referee = referee;
        this.draw = draw;
        board = recorder.board;
        toFill = draw.mustFill() | (draw.needsNoGaps() ? draw.targets() : 0);
    }

    boolean isNeeded() {
        return board.size(draw.stock()) > 0 && (toFill & ~board.occupied()) != 0;
    }

    /** Fills the gaps and draws. Returns false if that turns up a card first, or the draw is still refused; the caller then undoes the moves. */
    boolean play() {
        for (long gaps = toFill & ~board.occupied(); gaps != 0; gaps &= gaps - 1) {
            referee.legalMoves(board, -1L, Long.lowestOneBit(gaps), moves);
            int best = Moves.DRAW;
            for (int i = 0; i < moves.size(); i++) {
                best = staying(moves.get(i)) > staying(best) ? moves.get(i) : best;
            }
            if (best != Moves.DRAW) {
                recorder.play(best);
            }
        }
        return !horizon.isCrossed(board) && recorder.attempt(Moves.DRAW);
    }

    /** How many cards a move leaves in its source. The more, the more are left to fill the other gaps. */
    private int staying(int move) {
        return Moves.namesPiles(move) ? board.size(Moves.from(move)) - Moves.count(move) : 0;
    }
}
