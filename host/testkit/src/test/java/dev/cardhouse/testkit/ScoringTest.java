package dev.cardhouse.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Scoring;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScoringTest {
    private record Parts(Scoring score, Piles columns, Piles waste, Piles home) {}

    @Test
    void pointsForCardsAndTurnsAddUpAndFollowUndo() {
        Scenario game = scored(parts ->
                parts.score().startsAt(100).perMove(-1).perTurnUp(5).perCard(parts.columns(), parts.home(), 10));

        assertThat(game.score()).isEqualTo(100);
        assertThat(game.play("column1 home").score()).isEqualTo(114);
        assertThat(game.play("draw", "waste home").score()).isEqualTo(112);
        assertThat(game.undo().undo().undo().score()).isEqualTo(100);
    }

    @Test
    void redealsCostOnceTheFreeOnesAreUsedButNotBelowTheFloor() {
        Scenario game = scored(parts ->
                parts.score().startsAt(30).perRedeal(-20, 1).neverBelow(0).perTurnUp(5));

        assertThat(game.play("draw", "draw").score()).isEqualTo(30);
        assertThat(game.play("draw", "draw").score()).isEqualTo(10);
        assertThat(game.play("draw", "draw").score()).isZero();
        assertThat(game.play("column1 home").score()).isEqualTo(5);
    }

    @Test
    void aDrawEndsAStreak() {
        Scenario game = scored(parts -> parts.score().streak(parts.home()));

        assertThat(game.play("column1 home", "column1 home").score()).isEqualTo(1 + 2);
        assertThat(game.play("draw", "waste home").score()).isEqualTo(1 + 2 + 1);
    }

    @Test
    void cardsMayCountForAsLongAsTheyLieInAPile() {
        Scenario game =
                scored(parts -> parts.score().perCardIn(parts.columns(), 1).lowerIsBetter());

        assertThat(game.score()).isEqualTo(3);
        assertThat(game.play("column2 home").score()).isEqualTo(2);
    }

    private static Scenario scored(Consumer<Parts> scoring) {
        return Scenario.of(Sketch.of(table -> {
                    Piles columns = table.decks(1)
                            .piles("column", 2)
                            .at(0, 1)
                            .dealDown(1)
                            .dealUp(1);
                    Piles waste = table.pile("waste").at(1, 0);
                    Piles home = table.pile("home").at(2, 0).acceptsAny().takesFrom(columns, waste);
                    table.draw(1)
                            .from(table.pile("stock").at(0, 0).dealRest())
                            .to(waste)
                            .unlimitedRedeals();
                    table.winWhenAllCardsIn(home);
                    scoring.accept(new Parts(table.score(), columns, waste, home));
                }))
                .pile("column1", "<2C> 3C")
                .pile("column2", "4C")
                .pile("stock", "<5C>")
                .nothingElse();
    }
}
