package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GrandfathersClockTest {
    private static Scenario table() {
        return Scenario.of(new GrandfathersClock());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new GrandfathersClock());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "grandfathers-clock.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void everyFoundationEndsOnItsHour() {
        for (int hour = 1; hour <= 12; hour++) {
            String first = table().deal(1).cards("foundation" + hour);
            String ranks = "A23456789TJQK".repeat(2);
            int start = ranks.indexOf(first.charAt(0));
            int cards = hour <= 4 ? 4 : 3;
            assertThat((start + cards) % 13 + 1).isEqualTo(hour);
            Scenario game = table().pile("foundation" + hour, first).nothingElse();
            for (int card = 1; card <= cards; card++) {
                game.pile("tableau" + card, ranks.charAt(start + card) + first.substring(1));
            }
            for (int card = 1; card <= cards; card++) {
                game.play("tableau" + card + " foundation" + hour);
            }
            assertThat(game.isWon()).isTrue();
        }
    }

    @Test
    void columnsBuildDownInAnySuitWithoutWrapping() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7S")
                .pile("tableau3", "AD")
                .pile("tableau4", "KH")
                .refuses("tableau4 tableau3", "nothing goes on")
                .play("tableau2 tableau1", "tableau4 tableau2");
    }
}
