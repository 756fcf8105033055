package dev.cardhouse.games.klondike;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** The game that most people mean by solitaire. */
@Extension
public final class Klondike implements Game {
    private static final Option<Integer> DRAW = Option.ofNumbers("draw", "Cards in a draw", 1, 3);

    @Override
    public GameInfo info() {
        return GameInfo.of("klondike", "Klondike")
                .about("The game that most people mean by solitaire. Uncover the hidden cards of seven columns, with"
                        + " as many passes through the stock as you like.")
                .advice(
                        "Prefer the move that turns up a card, and dig first where most are hidden.",
                        "An empty column is no use without a King to put in it.",
                        "When you draw three, each card you take from the waste changes which ones the next pass shows.")
                .menuOrder(40);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DRAW);
    }

    @Override
    public void define(Table table, Choices choices) {
        int draw = choices.get(DRAW);
        table.decks(1);
        Piles tableau = table.piles("tableau", 7).at(0, 1.15).fan(DOWNWARD).room(2.85);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0).fan(RIGHTWARD).room(2).showsTop(draw);
        Piles foundations = table.piles("foundation", 4).at(3, 0);

        tableau.dealDown(0, 1, 2, 3, 4, 5, 6).dealUp(1);
        tableau.startsWith(KING).builds(DOWN, ALTERNATE_COLOR).movesRuns().takesFrom(tableau, waste, foundations);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, waste);
        table.draw(draw).from(stock).to(waste).unlimitedRedeals();
        table.winWhenAllCardsIn(foundations);
    }
}
