package dev.cardhouse.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Gathering;
import dev.cardhouse.api.Piles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The words that gather cards and deal them again. */
class RedealTest {
    @Test
    void cardsKeepTheirOrderSoARedealWithNoMoveIsRefused() {
        fans(Gathering::unlimited)
                .pile("fan1", "5C 6C AD")
                .pile("fan2", "7C 8C 9C")
                .nothingElse()
                .refuses("draw", "would change nothing")
                .play("fan1 heap", "draw")
                .holds("fan1", "5C 6C 7C")
                .holds("fan2", "8C 9C");
    }

    @Test
    void pilesMayBeTakenFromTheTopAndOnlySoOften() {
        fans(Gathering::topCardsFirst)
                .pile("fan1", "5C 6C")
                .pile("fan2", "7C 8C")
                .nothingElse()
                .play("draw")
                .holds("fan1", "6C 5C 8C")
                .refuses("draw", "No redeal is left");
    }

    @Test
    void undoCannotRerollAShuffle() {
        Scenario game = fans(redeal -> redeal.shuffled().times(2)).deal(5);
        List<String> dealt = order(game);
        List<String> first = order(game.play("draw"));
        String taken = game.undo().cards("fan3").substring(6);

        assertThat(first).isNotEqualTo(dealt).containsExactlyInAnyOrderElementsOf(dealt);
        assertThat(order(game.play("fan3 heap", "draw")))
                .isEqualTo(first.stream().filter(card -> !card.equals(taken)).toList());
        assertThat(order(fans(Gathering::shuffled).deal(6).play("draw"))).isNotEqualTo(first);
    }

    @Test
    void aRecordWithNoDealNumberStillShufflesTheSameWay() {
        Scenario game = fans(Gathering::shuffled).deal(5).play("draw");
        String record = game.record().replace("deal: 5", "redeal-seed: 5");
        Scenario replayed = fans(Gathering::shuffled).replay(record);

        assertThat(order(replayed)).isEqualTo(order(game));
        assertThat(replayed.record()).isEqualTo(record);
    }

    @Test
    void withADrawTheGatheredCardsMakeANewStock() {
        Scenario.of(Sketch.of(table -> {
                    Piles heaps = table.decks(1).piles("heap", 2).at(0, 1);
                    Piles stock = table.pile("stock").at(0, 0).dealRest();
                    table.draw(1).from(stock).to(heaps);
                    table.redeal(heaps).by(stock);
                    table.winWhenAllCardsIn(
                            table.pile("home").at(1, 0).acceptsAny().takesFrom(heaps));
                }))
                .pile("heap1", "2C 3C")
                .pile("heap2", "4C")
                .nothingElse()
                .play("draw")
                .holds("stock", "<4C> <3C> <2C>");
    }

    private static List<String> order(Scenario game) {
        return game.piles().stream()
                .filter(pile -> pile.startsWith("fan") && game.size(pile) > 0)
                .flatMap(pile -> Stream.of(game.cards(pile).split(" ")))
                .toList();
    }

    private static Scenario fans(Consumer<Gathering> how) {
        return Scenario.of(Sketch.of(table -> {
            table.cards(Card.deck().subList(0, 15));
            Piles fans = table.piles("fan", 5).at(0, 1).dealUp(3).dealPileByPile();
            how.accept(table.redeal(fans).by(table.pile("stock").at(0, 0)));
            table.winWhenAllCardsIn(table.pile("heap").at(1, 0).acceptsAny().takesFrom(fans));
        }));
    }
}
