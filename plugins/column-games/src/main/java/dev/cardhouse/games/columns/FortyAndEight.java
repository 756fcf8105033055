package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.LEFTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Forty Thieves with eight columns and a second pass. */
@Extension
public final class FortyAndEight implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("forty-and-eight", "Forty and Eight")
                .about("Forty Thieves with two columns fewer and a second chance. The waste lies spread out, so"
                        + " you can see what is coming back.")
                .twist("Columns build in suit, one card at a time, and the waste is turned over just once.")
                .advice(
                        "Spend the first pass on emptying columns and starting the foundations.",
                        "An empty column lets you move a run in steps, so fill one only for a good reason.",
                        "Read the waste before you turn it over: the second pass comes in the same order.")
                .family("Two decks")
                .minutes(20)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(2);
        Piles tableau = table.piles("tableau", 8).at(0, 1.2).fan(DOWNWARD).dealUp(4);
        Piles waste = table.pile("waste")
                .at(5.85, 0)
                .fan(LEFTWARD)
                .room(6.85)
                .showsTop(20)
                .dealUp(1);
        Piles stock = table.pile("stock").at(7, 0).dealRest();
        Piles foundations = table.piles("foundation", 8).at(8.4, 0).inRowsOf(2).spacing(1, 1.06);

        tableau.startsWithAny().builds(DOWN, SAME_SUIT).takesFrom(tableau, waste);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, waste);
        table.draw(1).from(stock).to(waste).redeals(1);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.FORTY_AND_EIGHT);
    }
}
