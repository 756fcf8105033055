package dev.cardhouse.app.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import java.time.LocalDate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DailyDealTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 1);

    /** Won only if every card of the hand is an Ace. */
    private record Aces(int hand) implements Game {
        @Override
        public GameInfo info() {
            return GameInfo.of("aces", "Aces");
        }

        @Override
        public void define(Table table, Choices choices) {
            table.decks(1);
            Piles held = table.pile("hand").at(0, 0).dealUp(hand);
            Piles rest = table.pile("rest").at(1, 0).dealRest();
            table.pile("home")
                    .at(2, 0)
                    .accepts("Aces", card -> card.rank() == Rank.ACE)
                    .takesFrom(held);
            table.winWhenAtMost(52 - hand, held, rest);
        }

        Rules rules() {
            return CompiledGame.of(this).defaultRules();
        }
    }

    @Test
    void inAGameThatIsSeldomWonItIsTheFirstOfTheDaysNumbersThatCanBe() throws InterruptedException {
        Rules rules = new Aces(1).rules();
        long first = LongStream.rangeClosed(2027010101, 2027010199)
                .filter(number -> Play.ofDeal(rules, number).status() != Status.LOST)
                .findFirst()
                .orElseThrow();

        assertThat(first).isGreaterThan(2027010101);
        assertThat(DailyDeal.find(rules, DAY)).isEqualTo(new DailyDeal(first, true));
        assertThat(DailyDeal.dayOf(first)).hasValue(DAY);
    }

    @Test
    void aDayWithNoWinStillHasADealAndSaysSo() throws InterruptedException {
        assertThat(DailyDeal.find(new Aces(4).rules(), DAY)).isEqualTo(new DailyDeal(2027010100, false));
    }

    @Test
    void aSearchThatIsCutShortGivesNoDeal() {
        Rules rules = new Aces(1).rules();
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> DailyDeal.find(rules, DAY)).isInstanceOf(InterruptedException.class);
    }
}
