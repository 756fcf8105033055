package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class FortyAndEightTest {
    private static Scenario table() {
        return Scenario.of(new FortyAndEight());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new FortyAndEight());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "forty-and-eight.csv")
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
    void theWasteStartsWithACardAndIsTurnedOverOnce() {
        Scenario game = table().deal(1);
        assertThat(game.size("waste")).isEqualTo(1);
        for (int click = 0; click < 71 + 1 + 72; click++) {
            game.play("draw");
        }
        game.refuses("draw", "no redeal is left");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end = table().pile("foundation1", "AS..QS").pile("waste", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("waste foundation1").isWon()).isTrue();
    }
}
