package dev.cardhouse.games.golf;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Suits.ANY_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Clear seven columns onto one waste, a rank up or down at a time. */
@Extension
public final class Golf implements Game {
    private static final Option<Boolean> WRAPS =
            Option.ofYesNo("wraps", "King and Ace are neighbours", false).addedLater();

    @Override
    public GameInfo info() {
        return GameInfo.of("golf", "Golf")
                .about(
                        "A quick game: clear the columns onto the waste in long chains, one rank up or down at a time,"
                                + " before the stock runs out. With perfect knowledge, a little under half of all deals can be won.")
                .twist("Nothing is built in the columns. Their cards go to one pile, a rank up or down at a"
                        + " time, whatever the suit.")
                .advice(
                        "Trace each possible chain before you start one, and take the longest.",
                        "Unless the ranks wrap, a King leaves only by way of a Queen and an Ace by way of a 2.",
                        "Keep the columns level: the more of them that hold cards, the more choices you have.")
                .family("Golf")
                .minutes(3)
                .difficulty(3)
                .menuOrder(60);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(WRAPS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(0, 0).fan(DOWNWARD).room(2).dealUp(5);
        Piles waste = table.pile("waste").at(1.25, 2.25).fan(RIGHTWARD).room(5.75);
        Piles stock = table.pile("stock").at(0, 2.25).dealRest();

        waste.showsTop(18).dealUp(1).builds(UP_OR_DOWN, ANY_SUIT).takesFrom(tableau);
        if (choices.get(WRAPS)) {
            waste.wraps();
        }
        table.draw(1).from(stock).to(waste);
        table.winWhenEmpty(tableau);
        table.score().perCardIn(tableau, 1).lowerIsBetter();
        table.weights(Learned.WEIGHTS);
    }
}
