package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class Mod3Test {
    private static Scenario table() {
        return Scenario.of(new Mod3());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Mod3());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "mod3.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void eachRowStartsWithItsOwnRank() {
        table().pile("foundation1", "")
                .pile("foundation9", "")
                .pile("foundation17", "")
                .pile("foundation2", "3H")
                .pile("tableau1", "2S")
                .pile("tableau2", "4S")
                .allows("tableau1 foundation1", "foundation2 foundation9", "tableau2 foundation17")
                .refuses("tableau2 foundation1", "a 2");
    }

    @Test
    void aPileBuildsInThreesOnlyFromTheRightStart() {
        table().pile("foundation1", "2S")
                .pile("foundation9", "2H")
                .pile("tableau1", "5S")
                .pile("tableau2", "5H")
                .allows("tableau1 foundation1")
                .refuses("tableau2 foundation1", "the 5 of Spades")
                .refuses("tableau2 foundation9", "a 3");
    }

    @Test
    void theStockFillsAGapBelowAndThenAnyCardMay() {
        table().pile("stock", "<9D>")
                .pile("tableau1", "AS")
                .pile("tableau2", "AH")
                .pile("foundation1", "KC")
                .play("tableau1 aces")
                .holds("tableau1", "9D")
                .play("tableau2 aces", "foundation1 tableau2");
    }

    @Test
    void isWonWhenEveryPileIsComplete() {
        Scenario end = table().pile("foundation1", "2S 5S 8S")
                .pile("tableau1", "AH JS")
                .nothingElse();
        assertThat(end.play("tableau1 foundation1").isWon()).isFalse();
        assertThat(end.play("tableau1 aces").isWon()).isTrue();
    }

    @Test
    void aStrayCardIsNotSaidToNeedAnother() {
        table().pile("foundation9", "9D")
                .pile("tableau1", "5C")
                .refuses("tableau1 foundation9", "only if it begins with a 3");
    }
}
