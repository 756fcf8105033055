package dev.cardhouse.games.clearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class MonteCarloTest {
    private static Scenario table() {
        return Scenario.of(new MonteCarlo());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new MonteCarlo());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "monte-carlo.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void cardsOfARankPairAtASideOrACornerButNotRoundTheEdge() {
        table().pile("place4", "7S")
                .pile("place5", "7H")
                .pile("place6", "7D")
                .pile("place10", "7C")
                .pile("place9", "8C")
                .allows("place4 place5", "place5 place10", "place4 place10")
                .refuses("place5 place6", "touch")
                .refuses("place4 place9", "the same rank");
    }

    @Test
    void aDealClosesTheGapsAndFillsTheEnd() {
        Scenario game = table().pile("place1", "7S").pile("place2", "7H").pile("place3", "9D");
        game.refuses("draw", "until there is a gap")
                .play("place1 place2", "draw")
                .holds("place1", "9D");
        assertThat(game.size("place25")).isEqualTo(1);
        assertThat(game.size("stock")).isEqualTo(25);
    }

    @Test
    void theSquareStillClosesUpWhenTheStockIsSpent() {
        Scenario end = table().pile("place1", "7S").pile("place25", "7H").nothingElse();
        assertThat(end.play("draw", "place1 place2").isWon()).isTrue();
    }
}
