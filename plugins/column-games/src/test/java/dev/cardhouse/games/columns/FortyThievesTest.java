package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class FortyThievesTest {
    private static Scenario table() {
        return Scenario.of(new FortyThieves());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new FortyThieves());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "forty-thieves.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void singleCardsBuildDownInSuitAndAnyFillsAGap() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7S")
                .pile("tableau3", "9S")
                .pile("waste", "7H")
                .refuses("waste tableau1", "the 7 of Spades")
                .play("tableau2 tableau1")
                .refuses("tableau1 tableau3 2", "Only the top card")
                .allows("waste tableau2");
    }

    @Test
    void thereIsOnePassThroughSixtyFourCards() {
        Scenario game = table().deal(1);
        for (int card = 0; card < 64; card++) {
            game.play("draw");
        }
        game.refuses("draw", "there is no redeal");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end = table().pile("foundation1", "AS..QS").pile("waste", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("waste foundation1").isWon()).isTrue();
    }
}
