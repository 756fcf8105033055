package dev.cardhouse.testkit;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Suit;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Well-known games that each lean on a word which no bundled game uses. */
class VocabularyTest {
    private static final Game BELEAGUERED_CASTLE = Sketch.of(table -> {
        Piles tableau =
                table.decks(1).piles("tableau", 8).at(0, 1).fan(DOWNWARD).dealUp(6);
        Piles foundations = table.piles("foundation", 4).at(0, 0);
        foundations.dealFixed(
                Arrays.stream(Suit.values()).map(suit -> Card.of(ACE, suit)).toArray(Card[]::new));
        tableau.startsWithAny().builds(DOWN, ANY_SUIT).takesFrom(tableau);
        table.winWhenAllCardsIn(foundations.builds(UP, SAME_SUIT).takesFrom(tableau));
    });

    private static final Game BLACK_HOLE = Sketch.of(table -> {
        Piles tableau = table.decks(1).piles("tableau", 17).at(0, 1).inRowsOf(6).spacing(2, 1);
        Piles hole = table.pile("hole").at(0, 0).dealFixed(Card.of(ACE, Suit.SPADES));
        tableau.fan(RIGHTWARD).room(2).dealUp(3);
        table.winWhenAllCardsIn(hole.builds(UP_OR_DOWN, ANY_SUIT).wraps().takesFrom(tableau));
    });

    private static final Game SCORPION = Sketch.of(table -> {
        Piles tableau = table.decks(1).piles("tableau", 7).at(0, 1).fan(DOWNWARD);
        Piles foundations = table.piles("foundation", 4).at(3, 0);
        tableau.dealDown(3, 3, 3, 3, 0, 0, 0).dealUp(4, 4, 4, 4, 7, 7, 7);
        tableau.startsWith(KING).builds(DOWN, SAME_SUIT).movesAnyGroup().takesFrom(tableau);
        table.draw(1).from(table.pile("stock").at(0, 0).dealRest()).to(tableau);
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
    });

    /** One of TriPeaks' peaks. */
    private static final Game PEAK = Sketch.of(table -> {
        Piles peak = table.decks(1).piles("peak", 3).places(0.5, 0, 0, 0.5, 1, 0.5);
        Piles waste = table.pile("waste").at(1, 2).dealUp(1);
        peak.dealDown(1, 0, 0).dealUp(0, 1, 1).get(1).coveredBy(peak.get(2), peak.get(3));
        waste.builds(UP_OR_DOWN, ANY_SUIT).wraps().takesFrom(peak);
        table.draw(1).from(table.pile("stock").at(0, 2).dealRest()).to(waste);
        table.winWhenEmpty(peak);
    });

    @Test
    void allPassTheKit() {
        List.of(BELEAGUERED_CASTLE, BLACK_HOLE, SCORPION, PEAK).forEach(GameKit::check);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 999})
    void fixedCardsLieInTheSamePlaceInEveryDeal(long deal) {
        Scenario.of(BELEAGUERED_CASTLE).deal(deal).holds("foundation1", "AC").holds("foundation4", "AS");
        Scenario.of(BLACK_HOLE).deal(deal).holds("hole", "AS");
    }

    @Test
    void whereAnyGroupMovesOnlyATrueRunIsCleared() {
        Scenario.of(SCORPION)
                .pile("tableau1", "KS..3S 9H 2S AS")
                .pile("tableau2", "TH")
                .pile("tableau3", "3D")
                .holds("foundation1", "")
                .play("tableau1 tableau2 3", "tableau2 tableau1 2")
                .holds("foundation1", "KS..AS");
    }

    @Test
    void aVetoSeesWhatThePlayerSeesAndNoMore() {
        List<Object> seen = new CopyOnWriteArrayList<>();
        Game watched = Sketch.of(table -> {
            Piles tableau =
                    table.decks(1).piles("tableau", 4).at(0, 1).dealDown(2).dealUp(1);
            Piles stock = table.pile("stock").at(0, 0).dealRest();
            tableau.acceptsAny().movesAnyGroup().takesFrom(tableau);
            table.forbid(
                    "Never.",
                    move -> seen.addAll(List.of(
                            move.from().name(),
                            move.to().name(),
                            move.cards(),
                            move.faceUp(move.from()),
                            move.size(move.from()),
                            move.size(tableau),
                            move.gaps(tableau),
                            move.top(move.from()),
                            move.top(move.to()),
                            move.top(stock.get(1)),
                            tableau.contains(move.to()),
                            stock.contains(move.to()))));
            table.winWhenEmpty(stock);
        });
        Scenario.of(watched)
                .pile("tableau1", "<2C> 9D 5S 7H")
                .pile("tableau2", "")
                .refuses("tableau1 tableau2 2", "Never.");
        assertThat(seen.subList(0, 12))
                .hasToString("[tableau1, tableau2, [5S, 7H], [9D, 5S, 7H], 4, 10, 1,"
                        + " Optional[7H], Optional.empty, Optional.empty, true, false]");
    }

    @Test
    void aHiddenCardTurnsUpOnceNothingCoversIt() {
        Scenario.of(PEAK)
                .pile("peak1", "<9D>")
                .pile("peak2", "KS")
                .pile("peak3", "AS")
                .pile("waste", "QH")
                .play("peak2 waste")
                .holds("peak1", "<9D>")
                .refuses("peak1 waste", "Peak 1 is still covered.")
                .play("peak3 waste")
                .holds("peak1", "9D");
    }
}
