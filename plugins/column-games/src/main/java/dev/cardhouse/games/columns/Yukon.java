package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Klondike with no stock, where any face-up card can be moved. */
@Extension
public final class Yukon implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("yukon", "Yukon")
                .about("Klondike with no stock: every card is in the columns from the start. What you need is"
                        + " usually in sight, and the puzzle is where to put all that lies on it.")
                .twist("Any face-up card moves, and takes along all that covers it, in order or not.")
                .advice(
                        "Turn up the hidden cards first. A tidy column matters less.",
                        "Before you move a group, look at its top card: that is what you can build on next.",
                        "Cards do not come back from the foundations, so keep those that a column may still need.")
                .family("Klondike")
                .minutes(10)
                .difficulty(2);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(0, 0).fan(DOWNWARD).room(4);
        Piles foundations = table.piles("foundation", 4).at(7.35, 0).inRowsOf(1);

        tableau.dealDown(0, 1, 2, 3, 4, 5, 6).dealUp(1, 5, 5, 5, 5, 5, 5);
        tableau.startsWith(KING).builds(DOWN, ALTERNATE_COLOR).movesAnyGroup().takesFrom(tableau);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau);
        table.winWhenAllCardsIn(foundations);
    }
}
