package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Moves;

/**
 * Moves that the player can make without knowing more, and that might be hinted.
 *
 * @param score the price of the moves and of the position that they lead to; lower is better
 * @param draws whether it ends in a draw of cards that are unseen
 */
@SuppressWarnings("ArrayRecordComponent") // Lines are never compared.
record Line(int[] moves, int score, boolean draws) {
    /** The pile that the line's last move takes from. It has no meaning for a line that ends with a draw. */
    int lastSource() {
        return Moves.from(moves[moves.length - 1]);
    }
}
