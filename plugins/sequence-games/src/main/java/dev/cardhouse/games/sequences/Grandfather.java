package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.stream.IntStream;
import org.pf4j.Extension;

/** Groups move in suit, and the columns are twice dealt again. */
@Extension
public final class Grandfather implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("grandfather", "Grandfather")
                .about("Seven columns in the shape of a peak, sorted by suit. When you are stuck you may gather"
                        + " them and deal again, twice.")
                .twist("Any face-up card moves with all that covers it, onto the next higher card of its suit. A"
                        + " redeal does not shuffle.")
                .advice(
                        "Turn up all the hidden cards that you can before each redeal.",
                        "Every card on a foundation makes the next deal shorter and easier.",
                        "A redeal spreads each run across the columns, which often leaves its cards within reach.")
                .credit("Taught to Paul Olav Tvete by his grandfather.")
                .family("Redeals")
                .minutes(15)
                .difficulty(2);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(1.3, 0).fan(DOWNWARD).room(4);
        Piles redeal = table.pile("redeal").at(0, 0);
        Piles foundations = table.piles("foundation", 4).at(8.6, 0).inRowsOf(1);

        tableau.dealDown(0, 2, 4, 6, 5, 3, 1).dealUp(1, 5, 5, 5, 5, 5, 5).dealInOrder(dealOrder());
        tableau.startsWith(KING).builds(DOWN, SAME_SUIT).movesAnyGroup().takesFrom(tableau);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau);
        table.redeal(tableau).by(redeal).times(2).topCardsFirst();
        table.winWhenAllCardsIn(foundations);
    }

    /** To and fro in ever shorter rows, which makes the peak, and then four rows that skip the first column. */
    private static int[] dealOrder() {
        IntStream peak =
                IntStream.of(1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 2, 3, 4, 5, 6, 6, 5, 4, 3, 3, 4, 5, 5, 4, 4);
        return IntStream.concat(peak, IntStream.range(0, 24).map(card -> 2 + card % 6))
                .toArray();
    }
}
