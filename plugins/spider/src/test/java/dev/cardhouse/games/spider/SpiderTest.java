package dev.cardhouse.games.spider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpiderTest {
    private static Scenario table() {
        return Scenario.of(new Spider());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Spider());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(String option, long number, String piles) {
        Scenario deal = option == null ? table() : table().option(option.split("=", 2)[0], option.split("=", 2)[1]);
        assertThat(deal.deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    private static Scenario fourSuits() {
        return table().option("suits", 4);
    }

    @ParameterizedTest
    @CsvSource({"1, S", "2, HS", "4, CDHS"})
    void playsWith104CardsOfTheChosenSuits(int count, String suits) {
        Scenario deal = table().option("suits", count).deal(7);
        List<String> cards = deal.piles().stream()
                .filter(pile -> deal.size(pile) > 0)
                .flatMap(pile -> List.of(deal.cards(pile).replaceAll("[<>]", "").split(" ")).stream())
                .toList();
        assertThat(cards).hasSize(104).allSatisfy(card -> {
            assertThat(suits).contains(card.substring(1));
            assertThat(cards).filteredOn(card::equals).hasSize(8 / count);
        });
    }

    @Test
    void dealsTenColumnsWithOnlyTheirTopCardsUp() {
        Scenario deal = table().deal(7);
        for (int column = 1; column <= 10; column++) {
            assertThat(deal.cards("tableau" + column)).matches("(<..> ){" + (column <= 4 ? 5 : 4) + "}..");
        }
        assertThat(deal.cards("stock")).matches("(<..> ?){50}");
        assertThat(deal.record()).contains("options: suits=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7C", "7D", "7H", "7S"})
    void columnsBuildDownInAnySuit(String card) {
        fourSuits()
                .pile("tableau1", "8S")
                .pile("tableau2", card)
                .pile("tableau3", "9S")
                .allows("tableau2 tableau1")
                .refuses("tableau3 tableau1", "Tableau 1 builds down in any suit: it needs a 7.");
    }

    @Test
    void ranksDoNotWrap() {
        table().pile("tableau1", "AS")
                .pile("tableau2", "KS")
                .refuses("tableau2 tableau1", "nothing goes on the Ace of Spades.");
    }

    @Test
    void onlyRunsInOneSuitMoveTogether() {
        fourSuits()
                .pile("tableau1", "9C 8S 7S")
                .pile("tableau2", "TC")
                .pile("tableau3", "9H")
                .refuses("tableau1 tableau2 3", "Cards move together only when they run down in suit.")
                .play("tableau1 tableau3 2")
                .holds("tableau3", "9H 8S 7S");
    }

    @Test
    void aGapTakesAnyCardOrRunAndTheCardBeneathTurnsUp() {
        table().pile("tableau1", "")
                .pile("tableau2", "<2S> <QS> 5S 4S")
                .allows("tableau2 tableau1")
                .play("tableau2 tableau1 2")
                .holds("tableau2", "<2S> QS");
    }

    @Test
    void aFullRunLeavesByItselfInTheSameStep() {
        table().pile("tableau1", "<4S> KS..3S")
                .pile("tableau2", "9S 2S AS")
                .play("tableau2 tableau1 2")
                .holds("foundation1", "KS..AS")
                .holds("tableau1", "4S")
                .refuses("foundation1 tableau1", "A card on foundation 1 stays there.")
                .undo()
                .holds("tableau1", "<4S> KS..3S")
                .holds("foundation1", "");
    }

    @Test
    void aRunThatIsMixedOrShortStaysAndCannotBeCarriedOff() {
        fourSuits()
                .pile("tableau1", "KS..2S")
                .pile("tableau2", "9D AC")
                .pile("tableau3", "QH..AH")
                .play("tableau2 tableau1")
                .holds("tableau1", "KS..2S AC")
                .holds("tableau3", "QH..AH")
                .refuses("tableau3 foundation1", "No card may be put on foundation 1.");
    }

    @Test
    void aDealPutsOneCardOnEachColumnFiveTimes() {
        Scenario game = fourSuits().deal(1);
        List<String> stock = List.of(game.cards("stock").replaceAll("[<>]", "").split(" "));
        game.play("draw");
        for (int column = 1; column <= 10; column++) {
            assertThat(game.cards("tableau" + column)).endsWith(" " + stock.get(50 - column));
        }
        game.play("draw", "draw", "draw", "draw").refuses("draw", "The stock is empty, and there is no redeal.");
    }

    @Test
    void aDealNeedsNoGaps() {
        table().pile("tableau4", "")
                .refuses("draw", "Nothing is dealt while a tableau pile is empty.")
                .play("tableau1 tableau4")
                .allows("draw");
    }

    @Test
    void aDealCanCompleteARun() {
        table().pile("tableau1", "<4S> KS..2S")
                .pile("stock", "<AS>")
                .play("draw")
                .holds("foundation1", "KS..AS");
    }

    @Test
    void isWonWhenTheEighthRunLeaves() {
        Scenario end = table().pile("tableau1", "KS..2S").pile("tableau2", "AS");
        IntStream.rangeClosed(1, 7).forEach(number -> end.pile("foundation" + number, "KS..AS"));
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau2 tableau1").isWon()).isTrue();
    }

    @Test
    void theScoreLosesOneAMoveAndGainsAHundredASuit() {
        Scenario game = Scenario.of(new Spider())
                .pile("tableau1", "KS..2S")
                .pile("tableau2", "5S AS")
                .nothingElse();
        assertThat(game.score()).isEqualTo(500);
        assertThat(game.play("tableau2 tableau3").score()).isEqualTo(499);
        assertThat(game.play("tableau3 tableau1").score()).isEqualTo(598);
    }
}
