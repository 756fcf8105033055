package dev.cardhouse.games.spider;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Two decks' worth of cards, sorted into whole suits within the tableau. */
@Extension
public final class Spider implements Game {
    private static final Option<Integer> SUITS = Option.ofNumbers("suits", "Suits", 1, 2, 4);

    @Override
    public GameInfo info() {
        return GameInfo.of("spider", "Spider")
                .about("Put together eight runs from King to Ace, each in one suit, while the stock keeps burying your"
                        + " work. One suit is gentle, two take thought, and four are a long fight.")
                .twist("Any suit builds on any other, but only cards of one suit move together, and only a whole"
                        + " suit leaves the table.")
                .advice(
                        "Build in suit when you can: a mixed run has to be taken apart again before it moves.",
                        "Work towards an empty column, and use it to sort the others.",
                        "Tidy all you can before you deal, since a deal covers every column.")
                .family("Spider")
                .minutes(20)
                .difficulty(2)
                .menuOrder(50);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SUITS);
    }

    @Override
    public void define(Table table, Choices choices) {
        switch (choices.get(SUITS)) {
            case 1 -> table.decks(8, SPADES);
            case 2 -> table.decks(4, SPADES, HEARTS);
            default -> table.decks(2);
        }
        Piles tableau = table.piles("tableau", 10).at(0, 1.1).fan(DOWNWARD).room(3.5);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles foundations = table.piles("foundation", 8).at(2, 0);

        tableau.dealDown(5, 5, 5, 5, 4, 4, 4, 4, 4, 4).dealUp(1);
        tableau.startsWithAny()
                .builds(DOWN, ANY_SUIT)
                .movesRuns(DOWN, SAME_SUIT)
                .takesFrom(tableau);
        table.draw(1).from(stock).to(tableau).needsNoGaps();
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
        table.score().startsAt(500).perMove(-1).perClearedRun(100);
        if (choices.get(SUITS) < 4) {
            table.weights(choices.get(SUITS) == 1 ? Learned.ONE_SUIT : Learned.TWO_SUITS);
        }
    }
}
