package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SimpleSimonTest {
    private static Scenario table() {
        return Scenario.of(new SimpleSimon());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new SimpleSimon());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "simple-simon.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void anySuitBuildsButOnlyOneSuitMovesTogether() {
        table().pile("tableau1", "8S")
                .pile("tableau2", "7H 6H")
                .pile("tableau3", "9D")
                .play("tableau2 tableau1 2")
                .refuses("tableau1 tableau3 3", "Cards move together only")
                .allows("tableau3 tableau2");
    }

    @Test
    void aWholeSuitLeavesTheColumns() {
        Scenario end =
                table().pile("tableau1", "KS..5S").pile("tableau2", "4S..AS").nothingElse();
        assertThat(end.play("tableau2 tableau1 4")
                        .holds("foundation1", "KS..AS")
                        .isWon())
                .isTrue();
    }
}
