package dev.cardhouse.specimens;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Sound games to share a {@link TestJar} with its {@link Specimen}. Each is sighted as it is compiled. */
public abstract class Sibling implements Game {
    private final GameInfo info;

    Sibling(String id, int order) {
        info = GameInfo.of(id, id).menuOrder(order);
    }

    @Override
    public GameInfo info() {
        return info;
    }

    @Override
    public void define(Table table, Choices choices) {
        Logger.getLogger(Specimen.CHANNEL).log(Level.FINE, info.id(), Sibling.class.getClassLoader());
        layOut(table, 4, 13);
    }

    static void layOut(Table table, int foundationsAt, int inLastColumn) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 4).at(0, 1.2).fan(Fan.DOWNWARD);
        Piles cells = table.piles("cell", 4).at(0, 0);
        Piles foundations = table.piles("foundation", 4).at(foundationsAt, 0);
        tableau.dealUp(13, 13, 13, inLastColumn);
        tableau.startsWithAny().builds(Order.DOWN, Suits.ALTERNATE_COLOR).takesFrom(tableau, cells);
        cells.acceptsAny().capacity(1).takesFrom(tableau);
        foundations.startsWith(Rank.ACE).builds(Order.UP, Suits.SAME_SUIT).takesFrom(tableau, cells);
        table.winWhenAllCardsIn(foundations);
    }

    /** Second in the menu. */
    public static final class Alpha extends Sibling {
        public Alpha() {
            super("alpha", 2);
        }
    }

    /** First in the menu. */
    public static final class Beta extends Sibling {
        public Beta() {
            super("beta", 1);
        }
    }
}
