package dev.cardhouse.games.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CalculationTest {
    private static Scenario table() {
        return Scenario.of(new Calculation());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new Calculation());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "calculation.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void eachFoundationCountsByItsOwnStepUpToTheKing() {
        List<String> orders = List.of("A23456789TJQK", "2468TQA3579JK", "369Q258JA47TK", "48Q37J26TA59K");
        for (int number = 1; number <= 4; number++) {
            String order = orders.get(number - 1);
            Scenario game = table().pile("foundation" + number, order.charAt(0) + "C")
                    .pile(
                            "waste1",
                            new StringBuilder(order.substring(1))
                                    .reverse()
                                    .toString()
                                    .replaceAll("\\w", "$0S "))
                    .pile("waste2", order.charAt(0) + "H")
                    .nothingElse()
                    .refuses("waste2 foundation" + number, "builds up in");
            for (int card = 1; card < 13; card++) {
                game.play("waste1 foundation" + number);
            }
            game.refuses("waste2 foundation" + number, "King");
        }
    }

    @Test
    void theTurnedCardGoesToAnyWasteAndStaysUntilItCanGoUp() {
        table().pile("hand", "9H")
                .pile("stock", "<5D>")
                .pile("waste1", "2S")
                .nothingElse()
                .play("hand waste1")
                .holds("hand", "5D")
                .refuses("waste1 waste2", "takes no card from");
    }
}
