package dev.cardhouse.engine.piles;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.text.Phrase;

/**
 * Which cards may leave a pile together.
 *
 * @param wording completes "Cards move together when they …"
 */
public record Runs(CardRelation links, Phrase wording) {
    /** How many cards at the top of a pile are linked, each to the one beneath, up to a limit. */
    public static int length(Board board, int pile, CardRelation links, int most) {
        int top = board.size(pile) - 1;
        int length = Cards.isDown(board.top(pile)) ? 0 : 1;
        while (length > 0
                && length < most
                && links.allows(board.card(pile, top - length), board.card(pile, top - length + 1))) {
            length++;
        }
        return length;
    }
}
