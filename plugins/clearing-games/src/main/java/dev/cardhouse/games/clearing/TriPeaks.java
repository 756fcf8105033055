package dev.cardhouse.games.clearing;

import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Suits.ANY_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Golf played on three overlapping peaks. */
@Extension
public final class TriPeaks implements Game {
    /** For each face-down card, from the summits down, the left one of the two that cover it. */
    private static final List<Integer> LEFT_COVERS =
            List.of(4, 6, 8, 10, 11, 13, 14, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27);

    @Override
    public GameInfo info() {
        return GameInfo.of("tripeaks", "TriPeaks")
                .about("Take down three peaks in long streaks, one rank up or down at a time. It is quick, and"
                        + " kinder than Golf.")
                .twist("Each card of a streak scores one more than the last, and a draw starts the count again."
                        + " King and Ace are neighbours.")
                .advice(
                        "Given a choice, take the card that uncovers more.",
                        "Trace a streak to its end before you start: it can turn back on itself, as in 5, 6, 5, 4.",
                        "Work on all three peaks, to keep many cards in play.")
                .credit("Devised by Robert Hogue.")
                .family("Golf")
                .minutes(3)
                .difficulty(1);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 28);
        tableau.range(1, 3).at(1.5, 0).spacing(3, 1);
        tableau.range(4, 9).places(1, 0.5, 2, 0.5, 4, 0.5, 5, 0.5, 7, 0.5, 8, 0.5);
        tableau.range(10, 18).at(0.5, 1);
        tableau.range(19, 28).at(0, 1.5);
        Piles waste =
                table.pile("waste").at(3.25, 2.85).fan(RIGHTWARD).room(4.75).showsTop(14);
        Piles stock = table.pile("stock").at(2, 2.85).dealRest();

        for (int pile = 1; pile <= LEFT_COVERS.size(); pile++) {
            int left = LEFT_COVERS.get(pile - 1);
            tableau.get(pile).coveredBy(tableau.get(left), tableau.get(left + 1));
        }
        tableau.range(1, 18).dealDown(1);
        tableau.range(19, 28).dealUp(1);
        waste.dealUp(1).builds(UP_OR_DOWN, ANY_SUIT).wraps().takesFrom(tableau);
        table.draw(1).from(stock).to(waste);
        table.winWhenEmpty(tableau);
        table.score().streak(waste);
    }
}
