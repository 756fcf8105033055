package dev.cardhouse.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Veto;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Refusals;
import dev.cardhouse.engine.play.Play;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 50})
    void aVetoThatChangesItsMindIsAFaultOfTheGameAndNotOfTheMove(int allowsOneIn) {
        Play play = Play.ofDeal(vetoed(move -> asked.incrementAndGet() % allowsOneIn != 0), 1);

        assertThatThrownBy(() -> play.then(Moves.of(0, 1, 1)))
                .isInstanceOf(GameFault.class)
                .hasMessageContaining("different answers");
    }

    @Test
    void soIsOneThatRelentsWhileItsRefusalIsBeingWorded() {
        Rules rules = vetoed(move -> asked.incrementAndGet() == 1);

        assertThatThrownBy(() -> Refusals.ofMove(rules, rules.deal(1), Moves.of(0, 1, 1)))
                .isInstanceOf(GameFault.class);
    }

    private static void question(Rules rules) {
        Position position = rules.deal(1);
        for (int i = 0; i < QUESTIONS; i++) {
            assertThat(rules.isLegal(position, Moves.of(0, 1, 1))).isTrue();
        }
    }

    private Rules dawdling(IntUnaryOperator millisOfQuestion) {
        return vetoed(move -> {
            int millis = millisOfQuestion.applyAsInt(asked.getAndIncrement());
            try {
                // Unlike Thread.sleep, this does not give up the processor for no time at all.
                TimeUnit.MILLISECONDS.sleep(millis);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            return false;
        });
    }

    private static Rules vetoed(Veto veto) {
        return Miniatures.rules(table -> {
            Piles reserve = table.decks(1).pile("reserve").at(0, 0).dealUp(52);
            table.winWhenAllCardsIn(table.pile("heap").at(1, 0).acceptsAny().takesFrom(reserve));
            table.forbid("The veto has its reasons.", veto);
        });
    }
}
