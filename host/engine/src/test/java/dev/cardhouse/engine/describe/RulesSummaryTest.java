package dev.cardhouse.engine.describe;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Suits.SAME_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suit;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesSummaryTest {
    private static List<String> page(Rules rules) {
        return RulesSummary.of(rules).stream()
                .map(section -> section.title() + ": " + String.join(" ", section.sentences()))
                .toList();
    }

    @Test
    void aWholePageHasTheGoalAndThenEachGroup() {
        assertThat(page(Miniatures.DRAWING))
                .containsExactly(
                        "Goal: Get all 52 cards onto the foundation piles.",
                        "Tableau (3 piles): Dealt 1, 2 and 3 cards, with only the top card face up."
                                + " Each builds down in alternating colours. An empty one takes a King."
                                + " Cards may come from another tableau pile, the waste or a foundation pile."
                                + " You may take the top card of each, or several together when they run down in"
                                + " alternating colours. A face-down card turns up when it is uncovered.",
                        "Stock: Dealt 46 cards, face down. Click it to turn 3 cards onto the waste."
                                + " When it is empty, click it to turn the waste over, as often as you like.",
                        "Waste: Empty at the deal. You may take its top card.",
                        "Foundation (4 piles): Empty at the deal. Each builds up in suit. An empty one takes an Ace."
                                + " Cards may come from a tableau pile or the waste. You may take the top card of each.");
    }

    @Test
    void parkingPilesGiveTheirCapacity() {
        assertThat(page(Miniatures.CELLS).get(2)).contains("Each takes any card. Each holds only one card.");
        assertThat(page(Miniatures.RESERVE).get(2)).contains("It takes any card. It holds at most 3 cards.");
        assertThat(page(Miniatures.RESERVE).get(3)).endsWith("You cannot take cards from them.");
    }

    @Test
    void aGroupWithNoPilesIsLeftOut() {
        assertThat(String.join(" ", page(Miniatures.cells(0, 4)))).doesNotContainIgnoringCase("cell");
    }

    @Test
    void forcedMovesComeInOrderOfPriority() {
        assertThat(page(Miniatures.REFILLS))
                .contains("Stock: Dealt 49 cards, face down. You cannot take cards from it.")
                .endsWith("Moves that make themselves: When the waste is empty, it takes the top card of the stock,"
                        + " as long as there is one. When a wall pile is empty, it takes the top card of the waste,"
                        + " as long as there is one.");
    }

    @Test
    void aClearingSaysWhatARunIs() {
        assertThat(String.join("\n", page(Miniatures.CLEARING)))
                .contains(
                        "Dealt 3 cards each, with the bottom card face down.",
                        "Click it to turn 1 card onto each of the tableau piles, none of which may be empty. There is no redeal.",
                        "Empty at the deal. Finished runs come here by themselves.",
                        "When the top 13 cards of a tableau pile run down in suit, they go to a foundation pile.");
    }

    @Test
    void pairsCoversAndCountedRedeals() {
        assertThat(String.join("\n", page(Miniatures.PAIRS)))
                .contains(
                        "Goal: Empty the peak piles.",
                        "A card is out of play until those that cover it are gone.",
                        "click it to turn the waste over, at most twice.",
                        "Discard: Empty at the deal. It takes only Kings. Cards may come",
                        "Pairs: Two playable cards from the peak piles and the waste go to the discard together when they add up to 13.");
    }

    @Test
    void saysNothingOfGapsInAPileThatIsNeverEmpty() {
        assertThat(page(Miniatures.CHAIN))
                .contains("Waste: Dealt 1 card, face up. It builds up or down in any suit."
                        + " Cards may come from a tableau pile. You cannot take cards from it.");
    }

    @Test
    void aLongDealGoesByStretchesAndFixedCardsAreNamed() {
        Rules rules = Miniatures.rules(table -> {
            Piles stock = table.decks(1).pile("stock").at(0, 0).dealRest();
            Piles hand = table.pile("hand").at(1, 0);
            Piles peaks = table.piles("peak", 7)
                    .at(0, 1)
                    .dealDown(2, 2, 2, 0, 0, 0, 0)
                    .dealUp(1, 1, 1, 1, 0, 0, 0);
            Piles homes = table.piles("home", 2).at(2, 0).acceptsAny().takesFrom(hand, peaks);
            table.refill(hand).from(stock);
            table.winWhenAllCardsIn(homes.dealFixed(Card.of(Rank.ACE, Suit.CLUBS), Card.of(Rank.TWO, Suit.HEARTS)));
        });
        assertThat(String.join("\n", page(rules)))
                .contains(
                        "Hand: Filled as soon as the deal is over.",
                        "The first 3 are dealt 3 cards each, with only the top card face up."
                                + " The next is dealt 1 card, face up. The last 3 are left empty.",
                        "They always begin with the Ace of Clubs and the 2 of Hearts.");
    }

    @Test
    void theRarerWords() {
        Rules rules = Miniatures.rules(table -> {
            Piles heap = table.decks(1).pile("heap").at(0, 0).dealUp(48);
            Piles rows = table.piles("row", 4).at(0, 1).dealUp(1);
            Piles homes = table.piles("home", 4).at(1, 0);
            heap.builds(
                            "up by twos",
                            (top, card) -> card.rank().value() == top.rank().value() + 2)
                    .takesFrom(rows);
            rows.startsWithAny()
                    .builds(DOWN, SAME_COLOR)
                    .movesAnyGroup()
                    .takesFrom(rows, homes)
                    .gapsTakeFrom(heap);
            homes.startsWithSameRank()
                    .builds(UP, SAME_SUIT)
                    .wraps()
                    .keepsAtLeast(2)
                    .takesFrom(rows);
            table.forbid("Never on a Sunday.", move -> false);
            table.winWhenAllCardsIn(homes);
        });
        assertThat(String.join("\n", page(rules)))
                .contains(
                        "It builds up by twos. When empty, it takes no card.",
                        "A gap is filled only from the heap.",
                        "several together when they are face up, whether or not they form a run.",
                        "Each builds up in suit, with King and Ace as neighbours.",
                        "An empty one takes the rank that the first home began with.",
                        "The bottom 2 cards must stay.",
                        "Also: Never on a Sunday.");
    }
}
