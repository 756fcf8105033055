package dev.cardhouse.engine.solve.moves;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;

/**
 * Moves a run to a like card, and then plays the card that it lay on. This is what lets a search take two positions for one
 * when they differ only in which of two like cards some runs lie on. Both have as many free cards of each sort, so both
 * take the same cards, and can move the same runs onto cards or into gaps. And both can free any card of a sort that has a
 * free one, since runs that do not come round put that one in another pile. For one thread.
 */
final class SwapGenerator {
    private final MoveRecorder recorder;
    private final Board board;
    private final Referee referee;
    private final long piles;
    private final long exits;
    private final CardRelation onto;

    SwapGenerator(GameAnalysis analysis, MoveRecorder recorder) {
        this.recorder = recorder;
        board = recorder.board;
        referee = analysis.rules.referee();
        piles = analysis.pooling;
        exits = Bits.stream(piles).mapToLong(analysis.rules.flow()::targets).reduce(0, (all, more) -> all | more)
                & ~piles;
        onto = analysis.rules.pile(Bits.first(piles)).kind().building().onto();
    }

    void list(long targets, MoveList out) {
        long served = 0;
        for (long left = piles & board.occupied(); left != 0; left &= left - 1) {
            served |= onto.above(board.top(Bits.first(left)));
        }
        long wanted = 0;
        for (long left = exits & targets; left != 0; left &= left - 1) {
            wanted |= referee.wants(board, Bits.first(left));
        }
        for (long left = piles & board.occupied(); left != 0; left &= left - 1) {
            int from = Bits.first(left);
            for (int i = board.size(from) - 1;
                    i > 0 && onto.allows(board.card(from, i - 1), board.card(from, i));
                    i--) {
                if (Bits.has(wanted, board.card(from, i - 1)) && Bits.has(served, board.card(from, i))) {
                    listExits(from, i, targets, out);
                }
            }
        }
    }

    private void listExits(int from, int staying, long targets, MoveList out) {
        long bases = piles & board.occupied();
        while (!onto.allows(board.top(Bits.first(bases)), board.card(from, staying))) {
            bases &= bases - 1;
        }
        int swap = Moves.of(from, Bits.first(bases), board.size(from) - staying);
        for (long left = exits & targets; left != 0; left &= left - 1) {
            if (Bits.has(referee.wants(board, Bits.first(left)), board.card(from, staying - 1))) {
                out.add(Edges.swapped(swap, Bits.first(left)));
            }
        }
    }

    /** Plays a listed edge. If the referee refuses a step it returns false, and the caller takes back the rest. */
    boolean play(int edge) {
        int swap = Edges.move(edge);
        return recorder.attempt(swap) && recorder.attempt(Moves.of(Moves.from(swap), Edges.exit(edge), 1));
    }
}
