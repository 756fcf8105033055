package dev.cardhouse.testkit;

import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** The words that arrange a deal, name single piles, or make a draw or a refill wait. */
class ArrangedPlayTest {
    @Test
    void facesMayAlternate() {
        Sketch game = columns((table, columns) -> columns.dealFaces("DUDU"));
        GameKit.check(game);

        assertThat(Scenario.of(game).cards("column1")).matches("<..> .. <..> ..");
    }

    @Test
    void cardsMayBeSentHomeOrSunkAfterTheDeal() {
        Scenario game = Scenario.of(Sketch.of(table -> {
            Piles columns = table.decks(1).piles("column", 13).at(0, 1).dealUp(4);
            Piles homes = table.piles("home", 4)
                    .at(0, 0)
                    .startsWith(ACE)
                    .builds(UP, SAME_SUIT)
                    .takesFrom(columns);
            columns.liftsOut("Aces", card -> card.rank() == ACE, homes).sinks("Kings", card -> card.rank() == KING);
            table.winWhenAllCardsIn(homes);
        }));

        assertThat(game.piles())
                .allSatisfy(pile ->
                        assertThat(game.cards(pile)).matches(pile.startsWith("home") ? "A." : "(K. ?)*([^AK]. ?)*"));
    }

    @Test
    void onePileMayStandForAGroup() {
        Scenario game = Scenario.of(Sketch.of(table -> {
                    Piles line = table.decks(1).piles("line", 2).at(0, 0).dealUp(26);
                    line.get(1).acceptsAny().takesFrom(line.get(2));
                    table.winWhenAllCardsIn(line.get(1));
                }))
                .pile("line1", "2C")
                .pile("line2", "3C")
                .nothingElse()
                .refuses("line1 line2", "stays there");

        assertThat(game.play("line2 line1").isWon()).isTrue();
    }

    @Test
    void aDrawMayWaitForAGapThatCanBeFilled() {
        Sketch game = Sketch.of(table -> {
            Piles columns = table.decks(1).piles("column", 3).at(0, 1).dealUp(1);
            columns.startsWith(KING).takesFrom(columns);
            table.draw(1)
                    .from(table.pile("stock").at(0, 0).dealRest())
                    .to(columns)
                    .waitsForGaps();
            table.winWhenAllCardsIn(table.pile("home").at(1, 0).acceptsAny().takesFrom(columns));
        });

        Scenario.of(game)
                .pile("column1", "")
                .pile("column2", "4D KS")
                .pile("column3", "")
                .refuses("draw", "while a gap in the column piles can be filled")
                .play("column2 column1")
                .allows("draw");
    }

    @Test
    void aRefillMayWaitForACondition() {
        Scenario.of(columns((table, columns) -> {
                    Piles reserve = table.pile("reserve").at(3, 0).dealUp(1);
                    table.refill(columns.dealUp(1).get(1)).from(reserve).onlyWhen(table.allEmpty(columns.get(2)));
                }))
                .pile("reserve", "9D")
                .pile("column2", "2C")
                .nothingElse()
                .holds("column1", "")
                .play("column2 home")
                .holds("column1", "9D");
    }

    @Test
    void anOptionThatWasAddedLaterIsRecordedOnlyWhenItIsChanged() {
        Option<Boolean> wrap = Option.ofYesNo("wrap", "Wrap", false).addedLater();
        Sketch game = new Sketch(
                List.of(wrap), columns((table, columns) -> columns.dealUp(1)).rules());

        assertThat(Scenario.of(game).record()).doesNotContain("options");
        assertThat(Scenario.of(game).option("wrap", "yes").record()).contains("options: wrap=yes\n");
    }

    private static Sketch columns(BiConsumer<Table, Piles> words) {
        return Sketch.of(table -> {
            Piles columns = table.decks(1).piles("column", 2).at(0, 1);
            words.accept(table, columns);
            Piles rest = table.pile("rest").at(0, 0).dealRest();
            table.winWhenAllCardsIn(table.pile("home").at(1, 0).acceptsAny().takesFrom(columns, rest));
        });
    }
}
