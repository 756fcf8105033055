package dev.cardhouse.games.golf;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Suits.ANY_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Clear seven columns onto one waste, a rank up or down at a time. */
@Extension
public final class Golf implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("golf", "Golf")
                .about(
                        "A quick game: clear the columns onto the waste in long chains, one rank up or down at a time,"
                                + " before the stock runs out. With perfect knowledge, a little under half of all deals can be won.")
                .advice(
                        "Trace each possible chain before you start one, and take the longest.",
                        "Kings leave only by way of a Queen, and Aces by way of a 2. Count them before you spend those.",
                        "Keep the columns level: the more of them that hold cards, the more choices you have.")
                .menuOrder(60);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(0, 0).fan(DOWNWARD).room(2).dealUp(5);
        Piles waste = table.pile("waste").at(1.25, 2.25).fan(RIGHTWARD).room(5.75);
        Piles stock = table.pile("stock").at(0, 2.25).dealRest();

        waste.showsTop(18).dealUp(1).builds(UP_OR_DOWN, ANY_SUIT).takesFrom(tableau);
        table.draw(1).from(stock).to(waste);
        table.winWhenEmpty(tableau);
        table.weights(Learned.WEIGHTS);
    }
}
