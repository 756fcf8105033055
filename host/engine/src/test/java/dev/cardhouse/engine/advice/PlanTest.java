package dev.cardhouse.engine.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Piles;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.eval.Heuristics;
import org.junit.jupiter.api.Test;

class PlanTest {
    @Test
    void aMoveThatIsTakenStraightBackIsLeftOut() {
        Rules rules = Miniatures.rules(table -> {
            table.decks(1);
            Piles columns = table.piles("column", 4).dealUp(13);
            columns.acceptsAny().takesFrom(columns);
            table.winWhenAllCardsIn(table.piles("home", 1).acceptsAny().takesFrom(columns));
        });
        Position start = rules.deal(1);
        int[] line = {Moves.of(0, 4, 1), Moves.of(1, 2, 1), Moves.of(2, 1, 1), Moves.of(3, 4, 1)};

        assertThat(Plan.of(rules, start, line).direct(Heuristics.of(rules).analysis(start)))
                .containsExactly(line[0], line[3]);
    }
}
