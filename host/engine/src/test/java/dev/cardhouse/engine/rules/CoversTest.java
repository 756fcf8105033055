package dev.cardhouse.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Refusals;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A covered pile is out of play, whatever would move its cards. */
class CoversTest {
    @Test
    void aCoveredStockDoesNotDeal() {
        Rules rules = covering(
                "stock", (table, piles) -> table.draw(1).from(piles.get(0)).to(piles.get(1)));
        Position position = Miniatures.position(rules, "lid: AS | stock: <2S>");

        assertThat(Refusals.ofMove(rules, position, Moves.DRAW)).contains("The stock is still covered.");
        assertThat(Miniatures.spelled(rules, rules.legalMoves(position))).containsExactly("lid foundation");
        assertThat(rules.isLegal(lifted(rules, position), Moves.DRAW)).isTrue();
    }

    @Test
    void nothingIsDrawnOntoACoveredWaste() {
        Rules rules = covering(
                "waste", (table, piles) -> table.draw(1).from(piles.get(0)).to(piles.get(1)));

        assertThat(Refusals.ofMove(rules, Miniatures.position(rules, "lid: AS | stock: <2S>"), Moves.DRAW))
                .contains("The waste is still covered.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stock", "waste"})
    void aRefillWaitsUntilBothItsPilesAreUncovered(String covered) {
        Rules rules =
                covering(covered, (table, piles) -> table.refill(piles.get(1)).from(piles.get(0)));
        Position position = rules.settled(Miniatures.position(rules, "lid: AS | stock: <2S>"));
        int waste = Miniatures.pile(rules, "waste");

        assertThat(position.size(waste)).isZero();
        assertThat(lifted(rules, position).size(waste)).isOne();
    }

    private static Position lifted(Rules rules, Position position) {
        return rules.after(position, Miniatures.moves(rules, "lid foundation")[0]);
    }

    private static Rules covering(String covered, BiConsumer<Table, List<Piles>> supply) {
        return Miniatures.rules(table -> {
            Piles lid = table.decks(1).pile("lid").at(0, 0).dealUp(1);
            Piles stock = table.pile("stock").at(1, 0).dealRest();
            Piles waste = table.pile("waste").at(2, 0);
            (covered.equals("stock") ? stock : waste).get(1).coveredBy(lid.get(1));
            supply.accept(table, List.of(stock, waste));
            table.winWhenAllCardsIn(
                    table.pile("foundation").at(3, 0).acceptsAny().takesFrom(lid, waste));
        });
    }
}
