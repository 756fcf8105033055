package dev.cardhouse.engine.rules;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Step;
import org.jspecify.annotations.Nullable;

/**
 * Cards that go by themselves from one set of piles to the first empty pile of another.
 *
 * @param run what joins the {@code length} cards of a clearing; null for a refill, which takes any one card
 */
public record ForcedMove(
        long sources, long targets, int length, @Nullable Runs run) {
    public boolean isRefill() {
        return run == null;
    }

    /** Makes the move once, if it is due. */
    boolean apply(Board board) {
        long gaps = targets & ~board.occupied();
        long stocked = sources & board.occupied();
        if (gaps == 0 || stocked == 0) {
            return false;
        }
        if (run == null) {
            board.dealUp(Step.Kind.REFILL, Bits.first(stocked), Bits.first(gaps));
            return true;
        }
        for (; stocked != 0; stocked &= stocked - 1) {
            int pile = Bits.first(stocked);
            if (board.size(pile) >= length && Referee.runLength(board, pile, run.links(), length) == length) {
                board.shift(Step.Kind.CLEAR, pile, Bits.first(gaps), length);
                return true;
            }
        }
        return false;
    }
}
