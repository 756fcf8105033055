package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class YukonTest {
    private static Scenario table() {
        return Scenario.of(new Yukon());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Yukon());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "yukon.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void aCardMovesWithAllThatCoversIt() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "<2C> 7H KD 3S")
                .pile("tableau3", "7C 4D")
                .refuses("tableau3 tableau1 2", "a red 7")
                .play("tableau2 tableau1 3")
                .holds("tableau1", "8S 7H KD 3S")
                .holds("tableau2", "2C");
    }

    @Test
    void onlyAKingFillsAGapAndNothingComesBack() {
        table().pile("tableau1", "")
                .pile("tableau2", "5C KD 3S")
                .pile("foundation1", "AH 2H")
                .refuses("tableau2 tableau1", "a King")
                .allows("tableau2 tableau1 2")
                .refuses("foundation1 tableau2", "stays there");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
