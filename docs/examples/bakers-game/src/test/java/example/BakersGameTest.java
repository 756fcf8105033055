package example;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;

class BakersGameTest {
    @Test
    void passesTheKit() {
        GameKit.check(new BakersGame());
    }

    @Test
    void columnsBuildDownInSuit() {
        Scenario.of(new BakersGame())
                .pile("tableau1", "8S")
                .pile("tableau2", "7S 7H")
                .refuses("tableau2 tableau1", "it needs the 7 of Spades")
                .play("tableau2 cell1", "tableau2 tableau1")
                .holds("tableau1", "8S 7S");
    }
}
