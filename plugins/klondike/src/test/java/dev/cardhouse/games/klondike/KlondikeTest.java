package dev.cardhouse.games.klondike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KlondikeTest {
    private static Scenario table() {
        return Scenario.of(new Klondike());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Klondike());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(String option, long number, String piles) {
        Scenario deal = option == null ? table() : table().option(option.split("=", 2)[0], option.split("=", 2)[1]);
        assertThat(deal.deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void dealsSevenColumnsWithOnlyTheirTopCardsUp() {
        Scenario deal = table().deal(7).holds("waste", "");
        for (int column = 1; column <= 7; column++) {
            assertThat(deal.cards("tableau" + column)).matches("(<..> ){" + (column - 1) + "}..");
        }
        assertThat(deal.cards("stock")).matches("(<..> ?){24}");
        assertThat(deal.record()).contains("options: draw=1");
    }

    @Test
    void drawsOneCard() {
        table().pile("stock", "<4C> <9D>").play("draw").holds("waste", "9D").holds("stock", "<4C>");
    }

    @Test
    void drawsThreeOrWhatIsLeftAndOnlyTheLastPlays() {
        table().option("draw", 3)
                .pile("stock", "<2C> <4C> <AD> <9D>")
                .play("draw")
                .holds("waste", "9D AD 4C")
                .refuses("waste foundation1 2", "Only the top card of the waste can be moved.")
                .play("draw")
                .holds("waste", "9D AD 4C 2C");
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "3, 2"})
    void redealsInTheSameOrderWithoutLimit(int draw, int clicksInAPass) {
        Scenario game = table().option("draw", draw).pile("stock", "<2C> <4C> <AD> <9D>");
        for (int click = 0; click < 120 * (clicksInAPass + 1); click++) {
            game.play("draw");
        }
        game.holds("stock", "<2C> <4C> <AD> <9D>").holds("waste", "");
    }

    @Test
    void theStockIsOnlyDrawnFromAndTheWasteOnlyDrawnTo() {
        table().refuses("stock waste", "Cards leave the stock only by a draw.")
                .refuses("tableau1 waste", "No card may be put on the waste.");
        table().pile("stock", "").refuses("draw", "The stock is empty, and there is nothing to turn over.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7S", "7C", "9H", "8H", "6H"})
    void columnsBuildDownInAlternatingColours(String card) {
        table().pile("tableau1", "8S")
                .pile("tableau2", card)
                .pile("waste", "7D")
                .allows("waste tableau1")
                .refuses("tableau2 tableau1", "Tableau 1 builds down in alternating colours: it needs a red 7.");
    }

    @Test
    void ranksDoNotWrap() {
        table().pile("tableau1", "AS")
                .pile("waste", "KH")
                .refuses("waste tableau1", "nothing goes on the Ace of Spades.");
    }

    @Test
    void aRunMovesInWholeOrInPartAndTheCardBeneathTurnsUp() {
        table().pile("tableau1", "<2C> <3C> 9H 8S 7H")
                .pile("tableau2", "TS")
                .pile("tableau3", "9D")
                .allows("tableau1 tableau3 2")
                .refuses("tableau1 tableau2 4", "A face-down card cannot be moved.")
                .play("tableau1 tableau2 3")
                .holds("tableau2", "TS 9H 8S 7H")
                .holds("tableau1", "<2C> 3C")
                .undo()
                .holds("tableau1", "<2C> <3C> 9H 8S 7H");
    }

    @Test
    void cardsOutOfSequenceDoNotMoveTogether() {
        table().pile("tableau1", "9H 8D")
                .pile("tableau2", "TS")
                .refuses("tableau1 tableau2 2", "Cards move together only when they run down in alternating colours.");
    }

    @Test
    void onlyAKingFillsAGap() {
        table().pile("tableau1", "")
                .pile("tableau2", "<2C> KS QH")
                .pile("waste", "KD")
                .allows("tableau2 tableau1 2", "waste tableau1")
                .refuses("tableau2 tableau1", "Tableau 1 starts only with a King.");
    }

    @Test
    void foundationsBuildUpInSuitFromTheAceOneCardAtATime() {
        table().pile("waste", "AH")
                .pile("tableau1", "2H AS")
                .pile("tableau2", "2D")
                .refuses("tableau2 foundation1", "Foundation 1 starts only with an Ace.")
                .play("waste foundation1")
                .refuses("tableau2 foundation1", "it needs the 2 of Hearts.")
                .refuses("tableau1 foundation1 2", "Foundation 1 takes one card at a time.")
                .play("tableau1 foundation2", "tableau1 foundation1")
                .holds("foundation1", "AH 2H");
    }

    @Test
    void cardsComeBackFromTheFoundationsAcesIncluded() {
        table().pile("foundation1", "AH 2H")
                .pile("tableau1", "3S")
                .pile("tableau2", "2C")
                .play("foundation1 tableau1", "foundation1 tableau2")
                .holds("foundation1", "");
    }

    @Test
    void anAceDoesNotWanderFromFoundationToFoundation() {
        table().pile("foundation1", "AH").refuses("foundation1 foundation2", "takes no card from another foundation");
    }

    @Test
    void aWholeRunFitsOnSixHiddenCards() {
        table().pile("tableau7", "<2C..7C> KS")
                .pile("tableau1", "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
                .allows("tableau1 tableau7 12");
    }

    @Test
    void isWonWhenEveryCardIsOnTheFoundations() {
        Scenario end = table().pile("foundation1", "AC..KC")
                .pile("foundation2", "AD..KD")
                .pile("foundation3", "AH..KH")
                .pile("foundation4", "AS..QS")
                .pile("stock", "<KS>");
        assertThat(end.play("draw").isWon()).isFalse();
        assertThat(end.play("waste foundation4").isWon()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 1, 3, 2",
        "standard, 3, 1, 0",
        "vegas, 1, unlimited, 0",
        "vegas, 1, 3, 0",
        "vegas, 3, unlimited, 2",
        "vegas, 3, 1, 0"
    })
    void passesAreLimitedByTheOptionAndByVegas(String scoring, int draw, String passes, int redeals) {
        Scenario game = Scenario.of(new Klondike())
                .option("scoring", scoring)
                .option("draw", draw)
                .option("passes", passes)
                .pile("stock", "<9C>")
                .nothingElse()
                .play("draw");
        for (int redeal = 0; redeal < redeals; redeal++) {
            game.play("draw", "draw");
        }
        game.refuses("draw", "no redeal");
    }

    @Test
    void anEmptyColumnTakesAnyCardIfAsked() {
        Scenario.of(new Klondike())
                .option("gaps", "any")
                .pile("tableau1", "")
                .pile("tableau2", "5H")
                .allows("tableau2 tableau1");
    }

    @Test
    void theStandardScoreCountsEachKindOfMove() {
        Scenario game = Scenario.of(new Klondike())
                .pile("waste", "2H 3S")
                .pile("tableau1", "<9C> AH")
                .pile("tableau2", "4D")
                .nothingElse();
        assertThat(game.play("waste tableau2").score()).isEqualTo(5);
        assertThat(game.play("tableau1 foundation1").score()).isEqualTo(20);
        assertThat(game.play("waste foundation1").score()).isEqualTo(30);
        assertThat(game.play("foundation1 tableau2").score()).isEqualTo(15);
        assertThat(game.undo().score()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 20", "1, 2, 0", "3, 2, 120", "3, 3, 100", "3, 4, 80"})
    void redealsCostPointsButNeverGoBelowZero(int draw, int redeals, int score) {
        Scenario game = Scenario.of(new Klondike())
                .option("draw", draw)
                .pile("stock", "<9C>")
                .pile("tableau1", "QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH")
                .nothingElse();
        for (int card = 0; card < 12; card++) {
            game.play("tableau1 foundation1");
        }
        for (int redeal = 0; redeal < redeals; redeal++) {
            game.play("draw", "draw");
        }
        assertThat(game.score()).isEqualTo(score);
    }

    @Test
    void vegasStakes52AndPaysFiveForEachCardOnAFoundation() {
        Scenario game = Scenario.of(new Klondike())
                .option("scoring", "vegas")
                .pile("tableau1", "<9C> AH")
                .pile("tableau2", "2S")
                .nothingElse();
        assertThat(game.score()).isEqualTo(-52);
        assertThat(game.play("tableau1 foundation1").score()).isEqualTo(-47);
        assertThat(game.play("foundation1 tableau2").score()).isEqualTo(-52);
    }

    @Test
    void aRecordNamesALaterOptionOnlyWhenItIsChosen() {
        assertThat(Scenario.of(new Klondike()).record()).doesNotContain("passes", "scoring", "gaps");
        assertThat(Scenario.of(new Klondike()).option("passes", 3).record()).contains("passes=3");
    }
}
