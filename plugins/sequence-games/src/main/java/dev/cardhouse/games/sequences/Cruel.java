package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suit.CLUBS;
import static dev.cardhouse.api.Suit.DIAMONDS;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Twelve piles that are dealt again in order, as often as you like. */
@Extension
public final class Cruel implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("cruel", "Cruel")
                .about("Twelve piles of four, which you may gather and deal again as often as you like. Nothing"
                        + " is shuffled, so every redeal can be foreseen.")
                .twist("A redeal keeps the cards in order and counts them out in fours again, so each move that"
                        + " you make changes which come to the top.")
                .advice(
                        "The piles before the first one that you change come back just as they are.",
                        "When two cards can move, move the higher one first.",
                        "Redeal before you run out of moves, if it brings up a card that you need.")
                .family("Redeals")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 12).at(0, 1.25).inRowsOf(4).spacing(2.4, 1.04);
        Piles redeal = table.pile("redeal").at(0, 0);
        Piles foundations = table.piles("foundation", 4).at(2.4, 0).spacing(1.2, 1);

        foundations.dealFixed(Card.of(ACE, CLUBS), Card.of(ACE, DIAMONDS), Card.of(ACE, SPADES), Card.of(ACE, HEARTS));
        foundations.builds(UP, SAME_SUIT).takesFrom(tableau);
        tableau.fan(RIGHTWARD).room(2.3).dealUp(4).dealPileByPile();
        tableau.builds(DOWN, SAME_SUIT).takesFrom(tableau);
        table.redeal(tableau).by(redeal).unlimited();
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.CRUEL);
    }
}
