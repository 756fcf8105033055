package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CruelTest {
    private static Scenario table() {
        return Scenario.of(new Cruel());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Cruel());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "cruel.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void aRedealCountsTheCardsOutInFoursInTheSameOrder() {
        table().pile("tableau1", "KD 9H 3C 8S")
                .pile("tableau2", "5D 6H 4C 7S")
                .pile("tableau4", "JH")
                .nothingElse()
                .refuses("tableau4 tableau1", "the 7 of Spades")
                .refuses("tableau4 tableau3", "once it is empty")
                .play("tableau2 tableau1", "draw")
                .holds("tableau1", "KD 9H 3C 8S")
                .holds("tableau2", "7S 5D 6H 4C")
                .holds("tableau3", "JH");
    }

    @Test
    void isLostWhenNothingMovesAndARedealChangesNothing() {
        Scenario end = table().pile("foundation1", "AC")
                .pile("tableau1", "2C 9H 3C 8S")
                .nothingElse();
        assertThat(end.refuses("draw", "would change nothing").isLost()).isTrue();
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
