package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class BeleagueredCastleTest {
    private static Scenario table() {
        return Scenario.of(new BeleagueredCastle());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new BeleagueredCastle());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "beleaguered-castle.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void singleCardsBuildDownInAnySuitAndAnyFillsAGap() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7S")
                .pile("tableau3", "9D")
                .refuses("tableau3 tableau1", "it needs a 7")
                .play("tableau2 tableau1")
                .refuses("tableau1 tableau3 2", "Only the top card")
                .allows("tableau3 tableau2");
    }

    @Test
    void aCardComesBackFromAFoundationUnlessThatIsTurnedOff() {
        table().pile("foundation1", "AC 2C").pile("tableau1", "3H").allows("foundation1 tableau1");
        table().option("returns", "no")
                .pile("foundation1", "AC 2C")
                .pile("tableau1", "3H")
                .refuses("foundation1 tableau1", "stays there");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
