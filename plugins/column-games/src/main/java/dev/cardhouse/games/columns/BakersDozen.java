package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Thirteen open columns, which are never refilled. */
@Extension
public final class BakersDozen implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("bakers-dozen", "Baker's Dozen")
                .about("Thirteen columns of four, with every card in view and the Kings dealt out of the way."
                        + " Careful play wins most deals.")
                .twist("An empty column stays empty, so each one that you clear is one place fewer to build on.")
                .advice(
                        "Leave the last card of a column where it is until it can go to a foundation.",
                        "Look for a low card under a higher one of its own suit, and plan where the higher one will"
                                + " go.",
                        "Build the foundations evenly, so that the columns keep cards to build on.")
                .family("FreeCell")
                .minutes(8)
                .difficulty(2);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 13).fan(DOWNWARD).room(2.05);
        tableau.range(1, 7).at(0, 0);
        tableau.range(8, 13).at(0.5, 2.1);
        Piles foundations = table.piles("foundation", 4).at(7.4, 0).inRowsOf(1).spacing(1, 1.05);

        tableau.dealUp(4).sinks("Kings", card -> card.rank() == KING);
        tableau.builds(DOWN, ANY_SUIT).takesFrom(tableau, foundations);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.BAKERS_DOZEN);
    }
}
