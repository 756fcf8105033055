package dev.cardhouse.games.clearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class AccordionTest {
    private static Scenario table() {
        return Scenario.of(new Accordion());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Accordion());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "accordion.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void aCardMovesOneOrThreeBackOntoItsSuitOrRank() {
        line("5S", "9S", "2H", "5D", "2S")
                .allows("place2 place1", "place4 place1", "place5 place2")
                .refuses("place3 place2", "by suit or by rank")
                .refuses("place5 place3", "1 place back or 3 places back")
                .refuses("place1 place2", "1 place back or 3 places back");
    }

    @Test
    void theCoveredCardLeavesAndTheLineClosesUp() {
        line("5S", "9S", "2H", "5D", "2S")
                .play("place4 place1")
                .holds("discard", "5S")
                .holds("place1", "5D")
                .holds("place4", "2S")
                .holds("place5", "");
    }

    @Test
    void isWonWithOneCardLeft() {
        assertThat(line("5S", "9S").play("place2 place1").isWon()).isTrue();
        assertThat(line("5S", "9H").isLost()).isTrue();
    }

    private static Scenario line(String... cards) {
        Scenario line = table().nothingElse();
        for (int place = 1; place <= cards.length; place++) {
            line.pile("place" + place, cards[place - 1]);
        }
        return line;
    }
}
