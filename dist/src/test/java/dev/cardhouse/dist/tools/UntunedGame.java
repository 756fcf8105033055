package dev.cardhouse.dist.tools;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.List;
import java.util.function.Consumer;

/** Games that show what a plugin with no weights gets. Never learn weights on them, or choose a constant by them. */
public record UntunedGame(GameInfo info, Consumer<Table> description) implements Game {
    public static List<CompiledGame> all() {
        return List.of(
                compiled("spiderette", "Spiderette", UntunedGame::spiderette),
                compiled("black-hole", "Black Hole", UntunedGame::blackHole),
                compiled("easthaven", "Easthaven", UntunedGame::easthaven));
    }

    private static CompiledGame compiled(String id, String name, Consumer<Table> description) {
        return CompiledGame.of(new UntunedGame(GameInfo.of(id, name), description));
    }

    @Override
    public void define(Table table, Choices choices) {
        description.accept(table);
    }

    /** Spider in two suits, with half the cards and Klondike's deal. */
    private static void spiderette(Table table) {
        table.decks(2, SPADES, HEARTS);
        Piles tableau = table.piles("tableau", 7).at(0, 1).fan(DOWNWARD);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles foundations = table.piles("foundation", 4).at(3, 0);
        tableau.dealDown(0, 1, 2, 3, 4, 5, 6).dealUp(1);
        tableau.startsWithAny()
                .builds(DOWN, ANY_SUIT)
                .movesRuns(DOWN, SAME_SUIT)
                .takesFrom(tableau);
        table.draw(1).from(stock).to(tableau);
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
    }

    /** Golf with every card showing, and no stock. */
    private static void blackHole(Table table) {
        table.decks(1);
        Piles fans = table.piles("fan", 17).at(0, 1).fan(DOWNWARD).dealUp(3);
        Piles hole = table.pile("foundation").at(0, 0).dealFixed(Card.of(ACE, SPADES));
        hole.builds(UP_OR_DOWN, ANY_SUIT).wraps().takesFrom(fans);
        table.winWhenAllCardsIn(hole);
    }

    /** Klondike with a stock that is dealt onto the columns. */
    private static void easthaven(Table table) {
        table.decks(1);
        Piles tableau =
                table.piles("tableau", 7).at(0, 1).fan(DOWNWARD).dealDown(2).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles foundations = table.piles("foundation", 4).at(3, 0);
        tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).movesRuns().takesFrom(tableau);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau);
        table.draw(1).from(stock).to(tableau);
        table.winWhenAllCardsIn(foundations);
    }
}
