package example;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Shuffle;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

@Extension
public final class BakersGame implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("bakers-game", "Baker's Game")
                .about("The ancestor of FreeCell, and harder: the columns build in suit.")
                .advice("Few cards fit on each other, so keep the cells free and work for an empty column.");
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1).shuffle(Shuffle.MICROSOFT);
        Piles tableau = table.piles("tableau", 8).at(0, 1.15).fan(DOWNWARD);
        Piles cells = table.piles("cell", 4).at(0, 0);
        Piles foundations = table.piles("foundation", 4).at(4, 0);

        tableau.dealUp(7, 7, 7, 7, 6, 6, 6, 6);
        tableau.startsWithAny().builds(DOWN, SAME_SUIT).takesFrom(tableau, cells);
        cells.acceptsAny().capacity(1).takesFrom(tableau, cells);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, cells);
        table.winWhenAllCardsIn(foundations);
    }
}
