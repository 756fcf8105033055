package dev.cardhouse.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.api.Piles;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class VetoesTest {
    private static final int QUESTIONS = 1_200;

    private final AtomicInteger asked = new AtomicInteger();

    @Test
    void aVetoThatIsAlwaysSlowIsAFaultOfTheGame() {
        Rules rules = dawdling(question -> 50);

        assertThatThrownBy(() -> question(rules))
                .isInstanceOf(GameFault.class)
                .hasMessageContaining("keeps taking over a millisecond");
        assertThat(asked).hasValueLessThan(25);
    }

    @Test
    void aPauseNowAndThenIsForgiven() {
        question(dawdling(question -> question % 300 == 0 ? 280 : 0));

        assertThat(asked).hasValue(QUESTIONS);
    }

    private static void question(Rules rules) {
        Position position = rules.deal(1);
        for (int i = 0; i < QUESTIONS; i++) {
            assertThat(rules.isLegal(position, Moves.of(0, 1, 1))).isTrue();
        }
    }

    private Rules dawdling(IntUnaryOperator millisOfQuestion) {
        return Miniatures.rules(table -> {
            Piles reserve = table.decks(1).pile("reserve").at(0, 0).dealUp(52);
            table.winWhenAllCardsIn(table.pile("heap").at(1, 0).acceptsAny().takesFrom(reserve));
            table.forbid("Nothing is forbidden.", move -> {
                try {
                    Thread.sleep(millisOfQuestion.applyAsInt(asked.getAndIncrement()));
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
                return false;
            });
        });
    }
}
