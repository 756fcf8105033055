package dev.cardhouse.games.pyramid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PyramidTest {
    private static Scenario table() {
        return Scenario.of(new Pyramid());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Pyramid());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void dealsTwentyEightCardsFaceUp() {
        Scenario deal = table().deal(7).holds("waste", "");
        assertThat(deal.piles())
                .filteredOn(pile -> pile.startsWith("tableau"))
                .hasSize(28)
                .allMatch(pile -> deal.cards(pile).matches("\\w\\w"));
        assertThat(deal.cards("stock")).matches("(<..> ?){24}");
    }

    @ParameterizedTest
    @CsvSource({"AS, QH", "2S, JS", "3D, TH", "4C, 9D", "5H, 8H", "6S, 7C"})
    void twoCardsThatAddUpToThirteenLeaveTogether(String one, String other) {
        table().pile("tableau22", one)
                .pile("tableau28", other)
                .allows("tableau28 tableau22")
                .play("tableau22 tableau28")
                .holds("tableau22", "")
                .holds("tableau28", "")
                .holds("foundation1", one + " " + other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7H", "9H", "5H", "KH"})
    void noOtherTwoCardsPair(String other) {
        table().pile("tableau22", "5S")
                .pile("tableau23", other)
                .refuses(
                        "tableau22 tableau23",
                        "Two cards pair only when they add up to 13: the 5 of Spades needs an 8.");
    }

    @Test
    void theTopOfTheWastePairsWithThePyramid() {
        table().pile("waste", "8D 8H")
                .pile("tableau22", "5S")
                .allows("tableau22 waste")
                .refuses("waste tableau22 2", "Only the top card of the waste can be moved.")
                .play("waste tableau22")
                .holds("waste", "8D");
    }

    @Test
    void onlyAKingLeavesAlone() {
        table().pile("waste", "KD")
                .pile("tableau22", "KS")
                .pile("tableau23", "QS")
                .refuses("tableau23 foundation1", "The foundation takes only Kings.")
                .play("tableau22 foundation1", "waste foundation1")
                .refuses("tableau23 foundation1", "The foundation takes only Kings.")
                .refuses("foundation1 tableau22", "A card on the foundation stays there.");
    }

    @Test
    void eachCardIsCoveredByJustTheTwoBelowIt() {
        int[] rowStarts = {1, 2, 4, 7, 11, 16, 22};
        for (int row = 0; row < 6; row++) {
            for (int column = 0; column <= row; column++) {
                String king = "tableau" + (rowStarts[row] + column);
                for (int other = 0; other <= row + 1; other++) {
                    Scenario game = table().pile(king, "KS")
                            .pile("tableau" + (rowStarts[row + 1] + other), "2H")
                            .nothingElse();
                    if (other == column || other == column + 1) {
                        game.refuses(king + " foundation1", "The King of Spades is still covered.");
                    } else {
                        game.allows(king + " foundation1");
                    }
                }
            }
        }
    }

    @Test
    void aCardDoesNotPairWithOneThatItCovers() {
        table().pile("tableau16", "5S")
                .pile("tableau22", "8H")
                .pile("tableau23", "")
                .refuses("tableau22 tableau16", "The 5 of Spades is still covered.")
                .refuses("tableau16 tableau22", "The 5 of Spades is still covered.");
    }

    @Test
    void aGapIsNeverFilled() {
        table().pile("tableau22", "")
                .pile("waste", "8H")
                .refuses("waste tableau22", "Tableau 22 has no card to pair with.");
    }

    @Test
    void drawsOneCardAndRedealsTwice() {
        table().pile("stock", "<2C> <9D>")
                .play("draw")
                .holds("waste", "9D")
                .play("draw", "draw")
                .holds("stock", "<2C> <9D>")
                .play("draw", "draw", "draw", "draw", "draw")
                .holds("waste", "9D 2C")
                .refuses("draw", "The stock is empty, and no redeal is left.");
    }

    @Test
    void isWonWhenThePyramidIsGoneThoughTheStockIsNot() {
        Scenario end = table().pile("tableau1", "5S").pile("stock", "<2C> <8D>").nothingElse();
        assertThat(end.play("draw").isWon()).isFalse();
        assertThat(end.play("waste tableau1").isWon()).isTrue();
    }

    private static Scenario afterRedeals(String option, int redeals) {
        Scenario game = Scenario.of(new Pyramid())
                .option("redeals", option)
                .pile("tableau1", "2S")
                .pile("stock", "<9C>")
                .nothingElse()
                .play("draw");
        for (int redeal = 0; redeal < redeals; redeal++) {
            game.play("draw", "draw");
        }
        return game;
    }

    @Test
    void theOptionSetsTheRedeals() {
        afterRedeals("0", 0).refuses("draw", "there is no redeal");
        afterRedeals("1", 1).refuses("draw", "no redeal is left");
        afterRedeals("unlimited", 5).allows("draw");
    }

    @Test
    void theScoreIsTheCardsLeftInThePyramid() {
        Scenario game = Scenario.of(new Pyramid()).pile("tableau22", "6S").pile("tableau23", "7H");
        assertThat(game.score()).isEqualTo(28);
        assertThat(game.play("tableau22 tableau23").score()).isEqualTo(26);
    }
}
