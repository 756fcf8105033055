package dev.cardhouse.games.freecell;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Shuffle;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** The classic, with Microsoft's deal numbers. */
@Extension
public final class FreeCell implements Game {
    private static final Option<Integer> CELLS = Option.ofNumbers("cells", "Free cells", 4, 3, 2, 1, 0);

    @Override
    public GameInfo info() {
        return GameInfo.of("freecell", "FreeCell")
                .about(
                        "Every card shows from the start, and with four cells almost every deal can be won. Deal numbers"
                                + " are the ones Microsoft FreeCell made famous: of its first 32,000, only 11982 is impossible.")
                .twist("A free cell holds any one card. The more cells and columns are empty, the longer the run"
                        + " that you can move.")
                .advice(
                        "Find the Aces and Twos before you touch a card, and plan how to dig them out.",
                        "Each full cell shortens the runs you can move. Empty them again as soon as you can.",
                        "An empty column doubles the run you can move, so fill one only for a good reason.")
                .credit("Devised by Paul Alfille.")
                .family("FreeCell")
                .minutes(10)
                .difficulty(2)
                .menuOrder(30);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(CELLS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1).shuffle(Shuffle.MICROSOFT);
        Piles tableau = table.piles("tableau", 8).at(0, 1.15).spacing(1.06, 1).fan(DOWNWARD);
        Piles cells = table.piles("cell", choices.get(CELLS)).at(0, 0);
        Piles foundations = table.piles("foundation", 4).at(4.42, 0);

        tableau.room(3).dealUp(7, 7, 7, 7, 6, 6, 6, 6);
        tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).takesFrom(tableau, cells);
        cells.acceptsAny().capacity(1).takesFrom(tableau, cells);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, cells);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.WEIGHTS);
    }
}
