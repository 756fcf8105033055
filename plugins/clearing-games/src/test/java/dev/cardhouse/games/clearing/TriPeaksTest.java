package dev.cardhouse.games.clearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TriPeaksTest {
    private static Scenario table() {
        return Scenario.of(new TriPeaks());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new TriPeaks());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "tripeaks.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void aCardTurnsUpWhenBothThatCoverItHaveGone() {
        table().pile("waste", "QS")
                .pile("tableau10", "<2C>")
                .pile("tableau19", "KH")
                .pile("tableau20", "AD")
                .nothingElse()
                .refuses("tableau20 waste", "a Jack or a King")
                .play("tableau19 waste")
                .holds("tableau10", "<2C>")
                .play("tableau20 waste")
                .holds("tableau10", "2C");
    }

    @Test
    void aStreakGrowsUntilADrawAndClearingThePeaksWins() {
        Scenario game = table().pile("waste", "4S")
                .pile("stock", "<2C> <9C>")
                .pile("tableau19", "5H")
                .pile("tableau20", "6H")
                .pile("tableau21", "5D")
                .pile("tableau22", "TD")
                .nothingElse();
        assertThat(game.play("tableau19 waste", "tableau20 waste", "tableau21 waste")
                        .score())
                .isEqualTo(6);
        assertThat(game.play("draw", "tableau22 waste").score()).isEqualTo(7);
        assertThat(game.isWon()).isTrue();
    }
}
