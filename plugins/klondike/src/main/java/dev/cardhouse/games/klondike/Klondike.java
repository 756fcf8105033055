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
import dev.cardhouse.api.Draw;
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
    private static final Option<String> PASSES = Option.ofWords(
                    "passes", "Passes through the stock", "unlimited", "3", "1")
            .addedLater();
    private static final Option<String> SCORING =
            Option.ofWords("scoring", "Scoring", "standard", "vegas").addedLater();
    private static final Option<String> GAPS =
            Option.ofWords("gaps", "An empty column takes", "kings", "any").addedLater();

    @Override
    public GameInfo info() {
        return GameInfo.of("klondike", "Klondike")
                .about(
                        "The game that most people mean by solitaire. Uncover the hidden cards of seven columns. Vegas"
                                + " scoring plays for a stake, and allows one pass through the stock, or three if you draw three.")
                .twist("Most of the columns lie face down, and a card turns up only when you have moved all that"
                        + " covers it.")
                .advice(
                        "Prefer the move that turns up a card, and dig first where most are hidden.",
                        "An empty column is no use without a King to put in it.",
                        "When you draw three, each card you take from the waste changes which ones the next pass shows.")
                .family("Klondike")
                .minutes(10)
                .difficulty(2)
                .menuOrder(40);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DRAW, PASSES, SCORING, GAPS);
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
        if (choices.get(GAPS).equals("any")) {
            tableau.startsWithAny();
        }
        table.winWhenAllCardsIn(foundations);

        Draw drawing = table.draw(draw).from(stock).to(waste);
        String passes = choices.get(PASSES);
        if (choices.get(SCORING).equals("vegas")) {
            drawing.redeals(draw == 1 || passes.equals("1") ? 0 : 2);
            table.score().startsAt(-52).perCardIn(foundations, 5).banked();
            return;
        }
        if (passes.equals("unlimited")) {
            drawing.unlimitedRedeals();
        } else {
            drawing.redeals(Integer.parseInt(passes) - 1);
        }
        table.score()
                .perCard(tableau, foundations, 10)
                .perCard(waste, foundations, 10)
                .perCard(waste, tableau, 5)
                .perCard(foundations, tableau, -15)
                .perTurnUp(5)
                .perRedeal(draw == 1 ? -100 : -20, draw == 1 ? 0 : 2)
                .neverBelow(0);
    }
}
