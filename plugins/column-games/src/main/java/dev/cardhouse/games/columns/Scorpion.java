package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Sort four suits within the columns, moving any face-up card. */
@Extension
public final class Scorpion implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("scorpion", "Scorpion")
                .about("Untangle seven columns into four suits, each from King down to Ace. Three cards wait in"
                        + " the stock for when you are stuck.")
                .twist("Any face-up card moves with all that covers it, but only onto the next higher card of"
                        + " its own suit. There are no foundations.")
                .advice(
                        "Go for the hidden cards first.",
                        "Nothing builds on an Ace, so think twice before you leave one at the end of a column.",
                        "Keep the last three cards until you have no other move.")
                .family("Spider")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(1.3, 0).fan(DOWNWARD).room(4.2);
        Piles stock = table.pile("stock").at(0, 0).dealRest();

        tableau.dealDown(3, 3, 3, 3, 0, 0, 0).dealUp(4, 4, 4, 4, 7, 7, 7);
        tableau.startsWith(KING).builds(DOWN, SAME_SUIT).movesAnyGroup().takesFrom(tableau);
        table.draw(1).from(stock).to(tableau.range(1, 3));
        table.winWhenRunsIn(13, tableau);
    }
}
