package dev.cardhouse.games.columns;

import static dev.cardhouse.api.Fan.LEFTWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suit.CLUBS;
import static dev.cardhouse.api.Suit.DIAMONDS;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Two wings of open rows around the four Aces. */
@Extension
public final class BeleagueredCastle implements Game {
    private static final Option<Boolean> RETURNS =
            Option.ofYesNo("returns", "Cards may come back from the foundations", true);

    @Override
    public GameInfo info() {
        return GameInfo.of("beleaguered-castle", "Beleaguered Castle")
                .about("Eight rows lay siege to four Aces, with every card in view. About two deals in three can"
                        + " be won, and few of those easily.")
                .twist("There are no free cells. The only room to move in is a row that you have emptied"
                        + " yourself.")
                .advice(
                        "Work out how to empty a row before you make any move.",
                        "Keep an empty row empty, unless filling it opens another.",
                        "Build the foundations evenly: a suit that runs ahead leaves less to build on.")
                .family("FreeCell")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(RETURNS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 8).room(4.2).dealUp(6);
        tableau.range(1, 4).at(3.2, 0).inRowsOf(1).fan(LEFTWARD);
        tableau.range(5, 8).at(5.7, 0).inRowsOf(1).fan(RIGHTWARD);
        Piles foundations = table.piles("foundation", 4).at(4.45, 0).inRowsOf(1);

        foundations.dealFixed(Card.of(ACE, CLUBS), Card.of(ACE, DIAMONDS), Card.of(ACE, SPADES), Card.of(ACE, HEARTS));
        foundations.builds(UP, SAME_SUIT).keepsAtLeast(1).takesFrom(tableau);
        tableau.startsWithAny().builds(DOWN, ANY_SUIT).takesFrom(tableau);
        if (choices.get(RETURNS)) {
            tableau.takesFrom(foundations);
        }
        table.winWhenAllCardsIn(foundations);
    }
}
