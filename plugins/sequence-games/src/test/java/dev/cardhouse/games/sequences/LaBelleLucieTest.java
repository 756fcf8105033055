package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LaBelleLucieTest {
    private static Scenario table() {
        return Scenario.of(new LaBelleLucie());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new LaBelleLucie());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "la-belle-lucie.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void singleCardsBuildDownInSuitAndGapsStayEmpty() {
        table().pile("fan1", "8S")
                .pile("fan2", "7S")
                .pile("fan3", "9S")
                .pile("fan4", "KH")
                .refuses("fan4 fan1", "the 7 of Spades")
                .play("fan2 fan1")
                .refuses("fan1 fan3 2", "Only the top card")
                .refuses("fan4 fan2", "once it is empty");
    }

    @Test
    void twoRedealsLayTheRestOutInThrees() {
        Scenario deal = table().pile("fan7", "2S..9S").nothingElse().play("draw");
        assertThat(IntStream.rangeClosed(1, 4).map(pile -> deal.size("fan" + pile)))
                .containsExactly(3, 3, 2, 0);
        deal.play("draw").refuses("draw", "No redeal is left");
    }

    @Test
    void undoCannotChangeTheShuffleAndRecordsCanRelyOnIt() {
        Scenario game = table().deal(1).play("draw").holds("fan1", "JD TD 4H");
        game.undo().play("draw").holds("fan1", "JD TD 4H");
    }

    @Test
    void isWonWhenTheLastCardGoesUp() {
        Scenario end = table().pile("foundation1", "AS..QS").pile("fan1", "KS").nothingElse();
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("fan1 foundation1").isWon()).isTrue();
    }
}
