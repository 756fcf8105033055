package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** The deal sets the first rank of the foundations, and a reserve feeds four columns. */
@Extension
public final class Canfield implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("canfield", "Canfield")
                .about("A casino game in which the house expected to win. Four short columns and a stock drawn"
                        + " in threes have to work through a reserve of thirteen.")
                .twist("One card of the deal sets the rank that every foundation starts with, and the ranks go"
                        + " round from King to Ace.")
                .advice(
                        "Play from the reserve whenever you can. Most games are lost with cards still in it.",
                        "An empty column takes the next reserve card, so join columns together.",
                        "Each card that you take from the waste changes which ones the next pass shows.")
                .family("Klondike")
                .minutes(8)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles reserve = table.pile("reserve").at(0, 1.2).dealDown(12).dealUp(1);
        Piles foundations = table.piles("foundation", 4).at(3.2, 0).dealUp(1, 0, 0, 0);
        Piles tableau =
                table.piles("tableau", 4).at(3.2, 1.2).fan(DOWNWARD).room(2.6).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0).fan(RIGHTWARD).room(2).showsTop(3);

        foundations.startsWithSameRank().builds(UP, SAME_SUIT).wraps().takesFrom(tableau, reserve, waste);
        tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).wraps().movesRuns();
        tableau.takesFrom(tableau, reserve, waste, foundations);
        table.refill(tableau).from(reserve);
        table.draw(3).from(stock).to(waste).unlimitedRedeals();
        table.winWhenAllCardsIn(foundations);
    }
}
