package dev.cardhouse.games.reserve;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.api.Tour;
import org.pf4j.Extension;

/** FreeCell with one long reserve in place of the cells. */
@Extension
public final class FreeCellReserve implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("freecell-reserve", "FreeCell Reserve")
                .twist("The reserve has room to park 18 cards, but only the last card parked can leave.")
                .about("FreeCell with one long reserve in place of the cells. Every card shows, and most deals can be"
                        + " won in about twenty minutes.")
                .advice(
                        "A short reserve is a healthy one. Know how a card will get out before you put it in.",
                        "An empty column repays the work of clearing it.",
                        "Nothing comes back from a foundation, so ask first whether the tableau still needs the card.")
                .family("FreeCell")
                .minutes(20)
                .difficulty(2)
                .featured()
                .menuOrder(20);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles reserve = table.pile("reserve").at(0, 0).fan(RIGHTWARD).room(5.25).dealUp(8);
        Piles tableau = table.piles("tableau", 9).at(0, 1.15).spacing(1.07, 1).fan(DOWNWARD);
        Piles foundations = table.piles("foundation", 4).at(5.56, 0);

        reserve.acceptsAny().capacity(18).takesFrom(tableau);
        tableau.room(3.15).dealUp(8, 8, 4, 2, 0, 2, 4, 8, 8);
        tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).takesFrom(tableau, reserve);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, reserve);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.WEIGHTS);

        Tour tour = table.tour();
        tour.step(
                        "Win by building all four up in suit, from Ace to King. A card that goes up stays there.",
                        foundations)
                .tryTo(foundations);
        tour.step("The tableau's columns build down in alternating colours. An empty column takes any card.", tableau)
                .tryFrom(tableau)
                .tryTo(tableau);
        tour.step("Park the top card of any column here, to get at what lies under it. There is room for 18.", reserve)
                .tryTo(reserve);
        tour.step("Only the right-most card can leave, so each card that you park buries the rest.", reserve)
                .tryFrom(reserve);
        tour.step(
                "Cards move one at a time. Drag a whole run, and it goes by way of the reserve if there is room.",
                tableau,
                reserve);
    }
}
