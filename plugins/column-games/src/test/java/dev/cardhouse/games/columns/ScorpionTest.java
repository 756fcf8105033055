package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ScorpionTest {
    private static Scenario table() {
        return Scenario.of(new Scorpion());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Scorpion());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "scorpion.csv")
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
    void theLastThreeCardsGoToTheFirstThreeColumns() {
        Scenario deal = table().deal(1).play("draw");
        assertThat(IntStream.rangeClosed(1, 7).map(pile -> deal.size("tableau" + pile)))
                .containsExactly(8, 8, 8, 7, 7, 7, 7);
    }

    @Test
    void isWonByFourWholeSuitsLeftInTheColumns() {
        Scenario end = table().pile("tableau1", "KS..AS")
                .pile("tableau2", "KH..AH")
                .pile("tableau4", "KD..AD")
                .pile("tableau5", "KC..6C")
                .pile("tableau7", "5C..AC");
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau7 tableau5 5").isWon()).isTrue();
    }
}
