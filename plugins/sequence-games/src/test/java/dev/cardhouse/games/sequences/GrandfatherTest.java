package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GrandfatherTest {
    private static Scenario table() {
        return Scenario.of(new Grandfather());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Grandfather());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "grandfather.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void anyGroupMovesOntoItsOwnSuitAndAKingToAGap() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7S KD 3C")
                .pile("tableau3", "7H")
                .pile("tableau4", "")
                .refuses("tableau3 tableau1", "the 7 of Spades")
                .refuses("tableau3 tableau4", "a King")
                .allows("tableau2 tableau1 3", "tableau2 tableau4 2");
    }

    @Test
    void twoRedealsZigzagFromTheTopOfTheFirstColumn() {
        table().pile("tableau1", "5H 4H 3H 2H")
                .pile("tableau3", "9S 8S 7S 6S 5S")
                .nothingElse()
                .play("draw")
                .holds("tableau1", "2H")
                .holds("tableau2", "3H")
                .holds("tableau5", "5S")
                .holds("tableau6", "<6S> 9S")
                .holds("tableau7", "<7S> 8S")
                .play("draw")
                .refuses("draw", "No redeal is left");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
