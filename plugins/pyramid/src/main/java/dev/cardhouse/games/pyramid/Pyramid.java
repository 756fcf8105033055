package dev.cardhouse.games.pyramid;

import static dev.cardhouse.api.Rank.KING;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Pile;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Take a pyramid down in pairs that add up to 13. */
@Extension
public final class Pyramid implements Game {
    private static final int ROWS = 7;
    private static final Option<String> REDEALS =
            Option.ofWords("redeals", "Redeals", "2", "1", "0", "unlimited").addedLater();

    @Override
    public GameInfo info() {
        return GameInfo.of("pyramid", "Pyramid")
                .about("Take the pyramid down two cards at a time. An Ace counts 1, a Jack 11 and a Queen 12; a King is"
                        + " 13 by itself and leaves alone.")
                .twist("Cards leave in pairs that add up to 13, and a card is free only when both that overlap"
                        + " it have gone.")
                .advice(
                        "Pair two pyramid cards when you can, and save the stock for those with no partner in reach.",
                        "Each rank has only four partners. Do not spend the last one that a buried card needs.",
                        "A card cannot pair with one that it covers, so look for those before you choose.")
                .family("Clearing")
                .minutes(5)
                .difficulty(2)
                .menuOrder(70);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(REDEALS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 28).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0);
        Piles foundation = table.piles("foundation", 1).at(6.5, 0);

        int number = 1;
        for (int row = 1; row <= ROWS; row++) {
            for (int column = 0; column < row; column++, number++) {
                Pile pile = tableau.get(number).at(0.25 + (ROWS - row) / 2.0 + column, (row - 1) * 0.46);
                if (row < ROWS) {
                    pile.coveredBy(tableau.get(number + row), tableau.get(number + row + 1));
                }
            }
        }

        table.pairsAddingTo(13).among(tableau, waste).to(foundation);
        foundation.accepts("Kings", card -> card.rank() == KING).takesFrom(tableau, waste);
        Draw draw = table.draw(1).from(stock).to(waste);
        if (choices.get(REDEALS).equals("unlimited")) {
            draw.unlimitedRedeals();
        } else {
            draw.redeals(Integer.parseInt(choices.get(REDEALS)));
        }
        table.winWhenEmpty(tableau);
        table.score().perCardIn(tableau, 1).lowerIsBetter();
    }
}
