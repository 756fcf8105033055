package dev.cardhouse.games.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GypsyTest {
    private static Scenario table() {
        return Scenario.of(new Gypsy());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Gypsy());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "gypsy.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void runsInAlternatingColoursMoveAndCardsComeBack() {
        table().pile("tableau1", "5S")
                .pile("tableau2", "4H 3C")
                .pile("tableau3", "4D 3D")
                .pile("foundation1", "AH 2H")
                .refuses("tableau3 tableau1 2", "Cards move together only")
                .play("tableau2 tableau1 2", "foundation1 tableau1")
                .holds("tableau1", "5S 4H 3C 2H")
                .allows("tableau3 tableau2");
    }

    @Test
    void theStockDealsOntoEveryColumnEvenAnEmptyOne() {
        Scenario deal = table().pile("tableau1", "").pile("stock", "<2C> <3C> <4C> <5C> <6C> <7C> <8C> <9C>");
        deal.nothingElse().play("draw").refuses("draw", "there is no redeal");
        assertThat(IntStream.rangeClosed(1, 8).map(pile -> deal.size("tableau" + pile)))
                .containsOnly(1);
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end =
                table().pile("foundation1", "AS..QS").pile("tableau1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("tableau1 foundation1").isWon()).isTrue();
    }
}
