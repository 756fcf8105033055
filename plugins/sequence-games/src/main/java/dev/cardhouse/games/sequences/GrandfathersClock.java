package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Material.STONE;
import static dev.cardhouse.api.Material.WOOD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.EIGHT;
import static dev.cardhouse.api.Rank.FIVE;
import static dev.cardhouse.api.Rank.FOUR;
import static dev.cardhouse.api.Rank.JACK;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Rank.NINE;
import static dev.cardhouse.api.Rank.QUEEN;
import static dev.cardhouse.api.Rank.SEVEN;
import static dev.cardhouse.api.Rank.SIX;
import static dev.cardhouse.api.Rank.TEN;
import static dev.cardhouse.api.Rank.THREE;
import static dev.cardhouse.api.Rank.TWO;
import static dev.cardhouse.api.Suit.CLUBS;
import static dev.cardhouse.api.Suit.DIAMONDS;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Twelve foundations, each built up to its hour on a dial. */
@Extension
public final class GrandfathersClock implements Game {
    /** What each hour begins with, from one o'clock. A pile needs no end: the card after its hour begins another. */
    private static final List<Card> FIRST = List.of(
            Card.of(TEN, SPADES),
            Card.of(JACK, HEARTS),
            Card.of(QUEEN, CLUBS),
            Card.of(KING, DIAMONDS),
            Card.of(TWO, SPADES),
            Card.of(THREE, HEARTS),
            Card.of(FOUR, CLUBS),
            Card.of(FIVE, DIAMONDS),
            Card.of(SIX, SPADES),
            Card.of(SEVEN, HEARTS),
            Card.of(EIGHT, CLUBS),
            Card.of(NINE, DIAMONDS));

    @Override
    public GameInfo info() {
        return GameInfo.of("grandfathers-clock", "Grandfather's Clock")
                .about("Build twelve foundations until they show the hours of a clock. Every card is in view,"
                        + " and a little care wins nearly every deal.")
                .twist("Each foundation starts on a different card and ends on its hour: the Ace at one o'clock,"
                        + " the Jack at eleven and the Queen at twelve.")
                .advice(
                        "Each card has just one place on the dial. Keep it back only if a column needs it.",
                        "Empty a column early. It takes any card.",
                        "The piles from one to four go round the corner, from King to Ace.")
                .family("Sequences")
                .minutes(5)
                .difficulty(1);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 8).at(0, 0).inRowsOf(4).spacing(1, 2.35);
        Piles dial = table.piles("foundation", 12);
        dial.places(
                8.25, 0.3, 9.3, 0.75, 9.75, 1.85, 9.3, 2.95, 8.25, 3.4, 7.2, 3.55, 6.15, 3.4, 5.1, 2.95, 4.65, 1.85,
                5.1, 0.75, 6.15, 0.3, 7.2, 0.15);
        table.scenery()
                .oval(WOOD, 4.25, 0, 6.9, 4.7)
                .oval(STONE, 6.3, 1.45, 2.8, 1.8)
                .polygon(WOOD, 7.66, 2.41, 7.74, 2.29, 7.05, 2.03)
                .polygon(WOOD, 7.66, 2.3, 7.74, 2.4, 8.65, 1.93)
                .oval(WOOD, 7.6, 2.275, 0.2, 0.15)
                .label(dial, 7.7, 2.85);

        for (int hour = 1; hour <= 12; hour++) {
            dial.get(hour).dealFixed(FIRST.get(hour - 1)).mark(String.valueOf(hour));
        }
        dial.builds(UP, SAME_SUIT).wraps().takesFrom(tableau);
        tableau.fan(DOWNWARD).room(2.3).dealUp(5);
        tableau.startsWithAny().builds(DOWN, ANY_SUIT).takesFrom(tableau);
        table.winWhenAllCardsIn(dial);
    }
}
