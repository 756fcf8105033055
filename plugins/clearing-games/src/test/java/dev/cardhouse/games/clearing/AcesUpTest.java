package dev.cardhouse.games.clearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class AcesUpTest {
    private static Scenario table() {
        return Scenario.of(new AcesUp());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new AcesUp());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "aces-up.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void aCardGoesWhileAHigherOneOfItsSuitShows() {
        table().pile("tableau1", "KS")
                .pile("tableau2", "AS")
                .pile("tableau3", "9H 2D")
                .pile("tableau4", "5H")
                .allows("tableau1 discard")
                .refuses("tableau2 discard", "other than Aces")
                .refuses("tableau4 discard", "is higher in the same suit")
                .refuses("tableau3 tableau1", "only when it is empty")
                .play("tableau1 discard", "tableau3 tableau1", "tableau4 discard");
    }

    @Test
    void isWonWithOnlyTheAcesLeftAndTheStockSpent() {
        Scenario end = table().pile("tableau1", "AS")
                .pile("tableau2", "AH")
                .pile("tableau3", "AD")
                .pile("tableau4", "AC")
                .pile("stock", "<2H>")
                .nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("draw", "tableau1 discard").isWon()).isTrue();
    }
}
