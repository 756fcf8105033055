package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GapsTest {
    private static Scenario table() {
        return Scenario.of(new Gaps());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Gaps());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "gaps.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void theAcesLeaveFourGaps() {
        Scenario deal = table().deal(1);
        assertThat(deal.cards("aces")).matches("(A. ?){4}");
        assertThat(deal.piles())
                .filteredOn(pile -> pile.startsWith("place") && deal.size(pile) == 0)
                .hasSize(4);
    }

    @Test
    void aGapTakesOnlyWhatFollowsItsLeftNeighbour() {
        Scenario game = table().pile("place5", "7H")
                .pile("place20", "8H")
                .pile("place30", "KS")
                .pile("place35", "2C")
                .nothingElse();
        assertThat(game.legalMoves())
                .containsExactlyInAnyOrder(
                        "place20 place6", "place35 place1", "place35 place14", "place35 place27", "place35 place40");
        game.refuses("draw", "can be filled").play("place35 place1").refuses("place1 place14", "");
    }

    @Test
    void aRedealKeepsWhatIsBuiltAndLeavesAGapAfterIt() {
        Scenario game = table().pile("place1", "2C")
                .pile("place2", "3C")
                .pile("place3", "KD")
                .nothingElse();
        game.play("draw").holds("place2", "3C").holds("place3", "").holds("place4", "KD");
        game.play("draw").refuses("draw", "No redeal is left");
    }

    @Test
    void isWonWhenEveryCardIsBuilt() {
        Scenario end = table().pile("place1", "2C").pile("place9", "3C").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("place9 place2").isWon()).isTrue();
    }
}
