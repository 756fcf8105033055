package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class BakersDozenTest {
    private static Scenario table() {
        return Scenario.of(new BakersDozen());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new BakersDozen());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "bakers-dozen.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void noKingIsDealtOnALowerCard() {
        for (int number = 1; number <= 10; number++) {
            Scenario deal = table().deal(number);
            assertThat(IntStream.rangeClosed(1, 13).mapToObj(pile -> deal.cards("tableau" + pile)))
                    .allMatch(cards -> cards.length() == 11 && cards.matches("(K. ?)*([^K]. ?)*"));
        }
    }

    @Test
    void singleCardsBuildDownInAnySuitAndGapsStayEmpty() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7S")
                .pile("tableau3", "9D")
                .pile("tableau4", "KH")
                .play("tableau2 tableau1")
                .refuses("tableau1 tableau3 2", "Only the top card")
                .refuses("tableau4 tableau2", "once it is empty");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
