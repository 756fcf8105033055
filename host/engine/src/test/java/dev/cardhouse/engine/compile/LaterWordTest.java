package dev.cardhouse.engine.compile;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Piles;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Where two calls settle the same point, the later one holds. */
class LaterWordTest {
    @Test
    void plainRunsFollowTheBuildingRuleAgain() {
        PileKind kind = column(
                        piles -> piles.at(0, 0).movesRuns(DOWN, SAME_SUIT).movesRuns())
                .kind();

        assertThat(kind.runs().links()).isEqualTo(kind.building().onto());
    }

    @Test
    void aRowReplacesPlacesAndTheReverse() {
        assertThat(column(piles -> piles.places(5, 5, 7, 7).at(2, 3)).place().x())
                .isEqualTo(3);
        assertThat(column(piles -> piles.at(2, 3).places(5, 5, 7, 7)).place().x())
                .isEqualTo(7);
    }

    private static PileRule column(Consumer<Piles> words) {
        return Miniatures.rules(table -> {
                    Piles columns = table.decks(1).piles("column", 2).dealUp(26);
                    words.accept(columns.builds(DOWN, ALTERNATE_COLOR).takesFrom(columns));
                    table.winWhenAllCardsIn(
                            table.pile("heap").at(0, 9).acceptsAny().takesFrom(columns));
                })
                .pile(1);
    }
}
