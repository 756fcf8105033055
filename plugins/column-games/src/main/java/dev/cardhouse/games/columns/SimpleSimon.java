package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Spider for one deck, with every card in view. */
@Extension
public final class SimpleSimon implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("simple-simon", "Simple Simon")
                .about("Spider for one deck, with no stock and nothing hidden. Most deals can be won, but it"
                        + " is harder than its name suggests.")
                .twist("Any suit builds on any other, but only cards of one suit move together. No more cards"
                        + " are coming to rescue you.")
                .advice(
                        "Empty the short columns on the right first.",
                        "Build in suit when you can, and out of suit only when you see how to undo it.",
                        "A King can move only to an empty column, so count what lies under each.")
                .family("Spider")
                .minutes(10)
                .difficulty(2);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 10).at(0, 0).fan(DOWNWARD).room(4.1);
        Piles foundations = table.piles("foundation", 4).at(10.3, 0).inRowsOf(1);

        tableau.dealUp(8, 8, 8, 7, 6, 5, 4, 3, 2, 1);
        tableau.startsWithAny()
                .builds(DOWN, ANY_SUIT)
                .movesRuns(DOWN, SAME_SUIT)
                .takesFrom(tableau);
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.SIMPLE_SIMON);
    }
}
