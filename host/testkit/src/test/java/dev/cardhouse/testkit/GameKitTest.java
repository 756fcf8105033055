package dev.cardhouse.testkit;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.api.Game;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suit;
import dev.cardhouse.api.Table;
import dev.cardhouse.api.Veto;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each mistake that an author can make, and what the kit says of it. */
class GameKitTest {
    private record Parts(Piles tableau, Piles foundations) {}

    private static Parts sound(Table table, int foundationCount) {
        table.decks(1);
        Piles tableau = table.piles("tableau", 13).at(0, 1).fan(DOWNWARD).dealUp(4);
        Piles foundations = table.piles("foundation", foundationCount).at(0, 0);
        tableau.startsWithAny().builds(DOWN, ANY_SUIT).takesFrom(tableau);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau);
        table.winWhenAllCardsIn(foundations);
        return new Parts(tableau, foundations);
    }

    private static Game changed(BiConsumer<Table, Parts> change) {
        return Sketch.of(table -> change.accept(table, sound(table, 4)));
    }

    private static String onlyProblem(Game game) {
        List<String> problems = GameKit.problems(game);
        assertThat(problems).hasSize(1);
        return problems.get(0);
    }

    private static Game vetoed(Veto veto) {
        return changed((table, parts) -> table.forbid("Not so.", veto));
    }

    @Test
    void aBottomCardThatPlaysMustShow() {
        assertThat(onlyProblem(changed(
                        (table, parts) -> parts.tableau.playsBottomCard().showsTop(3))))
                .contains("The bottom card of tableau plays, but may lie out of sight");
    }

    @Test
    void aSoundGameHasNoProblems() {
        assertThat(GameKit.problems(changed((table, parts) -> {}))).isEmpty();
        assertThat(GameKit.problems(vetoed(move -> move.size(move.to()) > 5))).isEmpty();
    }

    @Test
    void checkThrowsWithEveryProblem() {
        Game game = changed((table, parts) -> parts.foundations().at(0, 2).capacity(12));
        assertThatThrownBy(() -> GameKit.check(game))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("fails the test kit", "collides", "never be won");
    }

    @Test
    void aDescriptionThatDoesNotCompile() {
        assertThat(onlyProblem(changed((table, parts) -> parts.tableau().dealUp(3))))
                .isEqualTo(
                        "sketch: The cards do not add up: the game has 52 and deals 39. Deal more, or give one pile dealRest().");
    }

    @Test
    void aDescriptionThatThrows() {
        assertThat(onlyProblem(Sketch.of(table -> {
                    throw new IllegalStateException("oops");
                })))
                .contains("IllegalStateException: oops at Sketch.java:");
    }

    @Test
    void aDescriptionThatChanges() {
        AtomicInteger calls = new AtomicInteger();
        assertThat(onlyProblem(changed((table, parts) ->
                        parts.tableau().builds("as it pleases", (top, card) -> calls.incrementAndGet() % 7 == 0))))
                .contains("differs in the rules or the place of tableau1", "depend on its Choices alone");
        assertThat(onlyProblem(changed(
                        (table, parts) -> table.decks(4, List.of(Suit.values()).get(calls.incrementAndGet() % 4)))))
                .contains("differs in its cards");
    }

    @Test
    void pilesOnTopOfEachOther() {
        assertThat(onlyProblem(changed((table, parts) -> parts.foundations().spacing(0.9, 1))))
                .startsWith(
                        "sketch: foundation1 (x 0 to 1, y 0 to 1) collides with foundation2 (x 0.9 to 1.9, y 0 to 1).")
                .contains("at least 1 apart");
    }

    @Test
    void aFanThatRunsIntoAPile() {
        assertThat(onlyProblem(changed((table, parts) -> parts.foundations().at(0, 3.9))))
                .contains("tableau1 (x 0 to 1, y 1 to 4) collides with foundation1", "room()");
        assertThat(onlyProblem(changed((table, parts) -> parts.foundations().fan(RIGHTWARD))))
                .contains("foundation1 (x 0 to 3, y 0 to 1) collides with foundation2");
        assertThat(GameKit.problems(
                        changed((table, parts) -> parts.foundations().at(0, 4))))
                .isEmpty();
    }

    @Test
    void pilesJoinedByCoveringMayOverlapButNoOthers() {
        BiConsumer<Table, Parts> heap = (table, parts) -> {
            parts.tableau().get(1).at(20, 1).coveredBy(parts.tableau().get(2));
            parts.tableau().get(2).at(20.2, 1).coveredBy(parts.tableau().get(4));
            parts.tableau().get(3).at(20.4, 1).coveredBy(parts.tableau().get(4));
            parts.tableau().get(4).at(20.6, 1);
        };
        assertThat(GameKit.problems(changed(heap))).isEmpty();
        assertThat(onlyProblem(changed(
                        heap.andThen((table, parts) -> parts.tableau().get(5).at(21.5, 1)))))
                .contains("tableau4", "collides with tableau5");
    }

    @Test
    void aProblemUnderSomeOptionsNamesThem() {
        Option<Integer> homes = Option.ofNumbers("homes", "Foundations", 4, 5, 3);
        assertThat(onlyProblem(new Sketch(List.of(homes), (table, choices) -> sound(table, choices.get(homes)))))
                .isEqualTo("sketch with homes=3: The game can never be won: the foundation piles can hold at most 39 of"
                        + " the 52 cards. Add more piles, or check their capacity() and builds().");
    }

    @Test
    void foundationsThatSomeCardsCannotReach() {
        assertThat(onlyProblem(changed((table, parts) -> parts.foundations().startsWith(Rank.TWO))))
                .contains("the Ace of Clubs and 3 other cards can never reach the foundation piles", "wraps()");
        assertThat(GameKit.problems(changed((table, parts) ->
                        parts.foundations().startsWith(Rank.TWO).wraps())))
                .isEmpty();
    }

    @Test
    void aPileThatNoRuleTakesFrom() {
        assertThat(onlyProblem(changed((table, parts) -> {
                    parts.tableau().dealUp(3);
                    table.pile("stock").at(9, 0).dealRest();
                })))
                .contains("stock must be emptied, but no rule takes a card from it", "draw()");
    }

    @Test
    void aPileThatKeepsACard() {
        assertThat(onlyProblem(changed((table, parts) -> parts.tableau().keepsAtLeast(1))))
                .contains("tableau1 must be emptied", "Remove keepsAtLeast()");
    }

    @Test
    void aWasteThatLeadsNowhere() {
        assertThat(onlyProblem(changed((table, parts) -> {
                    parts.tableau().dealUp(3);
                    table.draw(1)
                            .from(table.pile("stock").at(9, 0).dealRest())
                            .to(table.pile("waste").at(10, 0));
                })))
                .contains("stock must be emptied, but its cards can go only to piles that must be emptied too");
    }

    @Test
    void aPileUnderOneThatStays() {
        assertThat(onlyProblem(changed((table, parts) -> {
                    parts.tableau().dealUp(4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3);
                    parts.foundations().dealUp(1, 0, 0, 0);
                    parts.tableau().get(2).coveredBy(parts.foundations().get(1));
                })))
                .contains("tableau2 must be emptied, but it lies under foundation1");
    }

    @Test
    void pairsThatLeaveSomeCardsSingle() {
        assertThat(onlyProblem(Sketch.of(table -> {
                    Piles tableau = table.decks(1).piles("tableau", 13).at(0, 1).dealUp(4);
                    table.pairsAddingTo(13)
                            .among(tableau)
                            .to(table.pile("discard").at(0, 0));
                    table.winWhenEmpty(tableau);
                })))
                .contains("the King of Clubs and 3 other cards can never reach the discard");
    }

    @Test
    void aGoalThatLeavesNoPileForTheCards() {
        assertThat(onlyProblem(Sketch.of(table -> {
                    Piles tableau = table.decks(1).piles("tableau", 13).at(0, 1).dealUp(4);
                    table.winWhenEmpty(tableau.acceptsAny().takesFrom(tableau));
                })))
                .contains("winWhenEmpty() names every pile");
    }

    @Test
    void aVetoThatAsksAboutAPileOfAnotherTable() {
        List<Piles> field = new ArrayList<>();
        assertThat(onlyProblem(changed((table, parts) -> {
                    field.add(parts.tableau());
                    table.forbid("Not so.", move -> move.gaps(field.get(field.size() - 1)) > 20);
                })))
                .contains("tableau1 is from another call of define()", "local variables");
    }

    @Test
    void aVetoThatKeepsState() {
        AtomicInteger calls = new AtomicInteger();
        assertThat(onlyProblem(vetoed(move -> calls.incrementAndGet() % 50 == 0)))
                .contains("A veto gave two answers about \"tableau", "may read only its Attempt");
    }

    @Test
    void aVetoThatThrowsOnAnEmptyPile() {
        assertThat(onlyProblem(vetoed(move -> move.faceUp(move.to()).get(0).rank() == KING)))
                .contains("threw java.lang.ArrayIndexOutOfBoundsException", "piles may be empty");
    }
}
