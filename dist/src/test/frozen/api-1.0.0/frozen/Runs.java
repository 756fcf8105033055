package frozen;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Suit;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Twin cards, a draw to every pile, and runs that clear themselves. */
@Extension
public final class Runs implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("frozen-runs", "Frozen Runs");
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(2, Suit.SPADES, Suit.HEARTS);
        Piles tableau = table.piles("tableau", 9).at(0, 1.1).fan(Fan.DOWNWARD).dealDown(1).dealUp(2);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles foundations = table.piles("foundation", 4).places(2, 0, 4, 0, 6, 0, 8, 0);

        tableau.startsWithAny().builds(Order.DOWN, Suits.ANY_SUIT).movesRuns(Order.DOWN, Suits.SAME_SUIT);
        tableau.takesFrom(tableau);
        table.draw(1).from(stock).to(tableau).needsNoGaps();
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
    }
}
