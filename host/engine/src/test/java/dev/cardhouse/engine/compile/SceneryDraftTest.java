package dev.cardhouse.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.api.Material;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.rules.Decor;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneryDraftTest {
    @Test
    void shapesKeepTheirOrder() {
        Rules rules = Miniatures.rules(table -> {
            Piles heap = table.decks(1).pile("heap").at(0, 0).dealUp(52);
            table.winWhenAllCardsIn(table.pile("home").at(1, 0).acceptsAny().takesFrom(heap));
            table.scenery().box(Material.BRICK, 0, 0, 2, 1).oval(Material.LIGHT, 0, 0, 1, 1);
        });

        assertThat(rules.presentation().decor().fills())
                .containsExactly(
                        new Decor.Fill(Material.BRICK, List.of(0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 0.0, 1.0), false),
                        new Decor.Fill(Material.LIGHT, List.of(0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0), true));
    }

    @Test
    void whatCannotBeShownIsRefusedByName() {
        refused(table -> table.scenery().polygon(Material.TILE, 0, 0, 1, 1), "polygon() needs");
        refused(table -> table.scenery().box(Material.TILE, 0, 0, 0, 1), "box() needs a width");
        refused(table -> table.scenery().oval(Material.TILE, Double.NaN, 0, 1, 1), "oval() has a point");
        refused(table -> table.scenery().caption("a\nb", 0, 0), "A caption must be one line");
        refused(table -> IntStream.range(0, 201).forEach(i -> table.scenery().caption("a", 0, 0)), "at most 200");
        refused(table -> table.tour().step(" "), "must be one line");
        refused(table -> IntStream.range(0, 13).forEach(i -> table.tour().step("Look.")), "at most 12 steps");
    }

    private static void refused(Consumer<Table> description, String words) {
        assertThatThrownBy(() -> Miniatures.rules(description))
                .isInstanceOf(DescriptionException.class)
                .hasMessageContaining(words);
    }
}
