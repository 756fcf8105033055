package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Material.SHADE;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.FOUR;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Rank.THREE;
import static dev.cardhouse.api.Rank.TWO;
import static dev.cardhouse.api.Suit.CLUBS;
import static dev.cardhouse.api.Suit.DIAMONDS;
import static dev.cardhouse.api.Suit.HEARTS;
import static dev.cardhouse.api.Suit.SPADES;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Four foundations that count in ones, twos, threes and fours. */
@Extension
public final class Calculation implements Game {
    private static final List<String> STEPS = List.of("ones", "twos", "threes", "fours");
    private static final List<String> ORDERS = List.of(
            "A  2  3  4  5  6  7  8  9  10  J  Q  K",
            "2  4  6  8  10  Q  A  3  5  7  9  J  K",
            "3  6  9  Q  2  5  8  J  A  4  7  10  K",
            "4  8  Q  3  7  J  2  6  10  A  5  9  K");

    @Override
    public GameInfo info() {
        return GameInfo.of("calculation", "Calculation")
                .about("Four foundations count up in ones, twos, threes and fours, whatever the suit. Luck"
                        + " matters little: all depends on where you store the cards that must wait.")
                .twist("Each card that you turn goes to a foundation or onto any of four waste piles, which it"
                        + " can leave only for a foundation.")
                .advice(
                        "Kings come last on every foundation, so keep one waste pile for them.",
                        "Stack waste cards in the reverse of the order that a foundation will want them.",
                        "A card that fits need not go up at once. Another of its rank may be blocking a pile.")
                .family("Sequences")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles foundations = table.piles("foundation", 4).at(5.7, 0).inRowsOf(1);
        Piles wastes = table.piles("waste", 4).at(1.35, 0).fan(DOWNWARD).room(4);
        Piles hand = table.pile("hand").at(0, 1.25).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();

        foundations.dealFixed(
                Card.of(ACE, CLUBS), Card.of(TWO, DIAMONDS), Card.of(THREE, SPADES), Card.of(FOUR, HEARTS));
        foundations.mark("+1", "+2", "+3", "+4").endsWith(KING).takesFrom(hand, wastes);
        table.scenery().box(SHADE, 5.55, -0.18, 4.05, 4.28);
        for (int number = 1; number <= 4; number++) {
            int step = number;
            foundations
                    .get(step)
                    .builds(
                            "up in " + STEPS.get(step - 1) + ", counting on past the King",
                            (below, above) -> (below.rank().value() + step) % 13
                                    == above.rank().value() % 13);
            table.scenery().caption(ORDERS.get(step - 1), 8.1, step - 0.5);
        }
        wastes.acceptsAny().takesFrom(hand);
        table.refill(hand).from(stock);
        table.winWhenAllCardsIn(foundations);
    }
}
