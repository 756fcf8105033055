package dev.cardhouse.games.golf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class GolfTest {
    private static Scenario table() {
        return Scenario.of(new Golf());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Golf());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void dealsSevenColumnsOfFiveAndStartsTheWaste() {
        Scenario deal = table().deal(7);
        assertThat(deal.piles())
                .filteredOn(pile -> pile.startsWith("tableau"))
                .hasSize(7)
                .allMatch(pile -> deal.cards(pile).matches("(\\w\\w ?){5}"));
        assertThat(deal.cards("waste")).matches("\\w\\w");
        assertThat(deal.cards("stock")).matches("(<..> ?){16}");
    }

    @ParameterizedTest
    @CsvSource({"7S, 8S", "7S, 6S", "7S, 8H", "7S, 6C", "KS, QH", "QS, KH", "AS, 2D", "2S, AD"})
    void theWasteTakesOneRankUpOrDownInAnySuit(String top, String card) {
        table().pile("waste", top).pile("tableau1", card).play("tableau1 waste").holds("waste", top + " " + card);
    }

    @ParameterizedTest
    @CsvSource({"7S, 7H, a 6 or an 8", "7S, 9S, a 6 or an 8", "KS, AS, a Queen", "AS, KS, a 2"})
    void theWasteTakesNothingElseAndDoesNotWrap(String top, String card, String wanted) {
        table().pile("waste", top)
                .pile("tableau1", card)
                .refuses("tableau1 waste", "The waste builds up or down in any suit: it needs " + wanted + ".");
    }

    @Test
    void cardsGoOnlyToTheWasteAndOneAtATime() {
        table().pile("waste", "7S")
                .pile("tableau1", "8H 9H")
                .pile("tableau2", "TS")
                .pile("tableau3", "")
                .refuses("tableau1 tableau2", "No card may be put on tableau 2.")
                .refuses("tableau1 tableau3", "No card may be put on tableau 3.")
                .refuses("tableau1 waste 2", "Only the top card of tableau 1 can be moved.")
                .refuses("waste tableau1", "A card on the waste stays there.");
    }

    @Test
    void drawsOneCardOntoTheWasteAndNeverRedeals() {
        table().pile("waste", "7S")
                .pile("stock", "<2C> <KD>")
                .play("draw")
                .holds("waste", "7S KD")
                .play("draw")
                .refuses("draw", "The stock is empty, and there is no redeal.");
    }

    @Test
    void isWonWhenTheColumnsAreEmptyThoughTheStockIsNot() {
        Scenario end = table().pile("waste", "7S")
                .pile("stock", "<2C>")
                .pile("tableau4", "8H")
                .nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau4 waste").isWon()).isTrue();
    }

    @Test
    void isLostWhenTheStockIsSpentAndNothingFits() {
        Scenario end = table().pile("waste", "7S")
                .pile("stock", "<2C>")
                .pile("tableau4", "8H")
                .nothingElse();
        assertThat(end.isLost()).isFalse();
        assertThat(end.play("draw").isLost()).isTrue();
    }

    @Test
    void wrapsIfAsked() {
        table().option("wraps", "yes")
                .pile("waste", "KS")
                .pile("tableau1", "KD AH")
                .play("tableau1 waste", "tableau1 waste");
    }

    @Test
    void theScoreIsTheCardsLeftInTheColumns() {
        Scenario game = table().deal(5);
        assertThat(game.score()).isEqualTo(35);
        assertThat(game.play("tableau2 waste", "draw").score()).isEqualTo(34);
    }
}
