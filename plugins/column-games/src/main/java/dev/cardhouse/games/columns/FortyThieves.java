package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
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

/** Two decks, ten columns built in suit, and one pass through the stock. */
@Extension
public final class FortyThieves implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("forty-thieves", "Forty Thieves")
                .about("A long, strict game for two decks, with forty cards in ten columns. Few deals are won,"
                        + " and those by hoarding empty columns.")
                .twist("Columns build in suit, one card at a time, and you go through the stock only once.")
                .advice(
                        "Empty a column early, before the waste grows deep.",
                        "Every card has a twin. Send up the one that frees more.",
                        "Do not bury low cards in the waste: they come back only when all above them have gone.")
                .family("Two decks")
                .minutes(20)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(2);
        Piles tableau = table.piles("tableau", 10)
                .at(0, 1.2)
                .spacing(1.12, 1)
                .fan(DOWNWARD)
                .dealUp(4);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0).fan(RIGHTWARD).room(1.95).showsTop(4);
        Piles foundations = table.piles("foundation", 8).at(3.08, 0);

        tableau.startsWithAny().builds(DOWN, SAME_SUIT).takesFrom(tableau, waste);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, waste);
        table.draw(1).from(stock).to(waste);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.FORTY_THIEVES);
    }
}
