package frozen;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suit;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** A short deck, fixed cards, and rules given as tests. */
@Extension
public final class Oddities implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("frozen-oddities", "Frozen Oddities");
    }

    @Override
    public void define(Table table, Choices choices) {
        table.cards(Card.deck().stream().filter(card -> card.rank().value() <= 8).toList());
        Piles red = table.piles("red", 2).at(0, 0);
        Piles black = table.piles("black", 2).at(2, 0);
        Piles tableau = table.piles("tableau", 6).at(0, 1.1).fan(Fan.DOWNWARD).dealUp(5);

        red.dealFixed(Card.of(Rank.ACE, Suit.DIAMONDS), Card.of(Rank.ACE, Suit.HEARTS));
        red.builds(Order.UP, Suits.SAME_COLOR).takesFrom(tableau);
        black.startsWith(Rank.ACE).takesFrom(tableau);
        black.builds("up in one colour", (top, card) -> Order.UP.allows(top.rank(), card.rank(), false)
                && Suits.SAME_COLOR.allows(top.suit(), card.suit()));
        tableau.startsWith("any card but a club", card -> card.suit() != Suit.CLUBS);
        tableau.builds(Order.UP_OR_DOWN, Suits.OTHER_SUIT).takesFrom(tableau);
        table.weights("table: move=25 turn=50");
        table.winWhenAllCardsIn(red, black);
    }
}
