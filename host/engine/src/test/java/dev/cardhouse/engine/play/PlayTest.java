package dev.cardhouse.engine.play;

import static dev.cardhouse.engine.Miniatures.CELLS;
import static dev.cardhouse.engine.Miniatures.CHAIN;
import static dev.cardhouse.engine.Miniatures.DRAWING;
import static dev.cardhouse.engine.Miniatures.PAIRS;
import static dev.cardhouse.engine.Miniatures.REFILLS;
import static dev.cardhouse.engine.Miniatures.moves;
import static dev.cardhouse.engine.Miniatures.position;
import static dev.cardhouse.engine.Miniatures.spelled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.rules.Status;
import org.junit.jupiter.api.Test;

class PlayTest {
    private final Play start = Play.ofPosition(CELLS, position(CELLS, "tableau1: 9H | tableau2: 2C 8S 7H"));
    private final Play one = start.then(moves(CELLS, "tableau2 cell1", "tableau2 tableau1", "cell1 tableau1"));
    private final Play two = one.then(moves(CELLS, "tableau2 cell2"));

    @Test
    void onlyANumberedDealHasANumber() {
        assertThat(Play.ofDeal(DRAWING, 7).then(Moves.DRAW).deal()).hasValue(7);
        assertThat(Play.ofDeal(DRAWING, 7).position()).isEqualTo(DRAWING.deal(7));
        assertThat(start.deal()).isEmpty();
    }

    @Test
    void aPositionStartsWithItsForcedMovesMade() {
        Play play = Play.ofPosition(REFILLS, position(REFILLS, "stock: <2C> <3C> <4C> | wall1: 9S"));
        assertThat(play.start()).isEqualTo(position(REFILLS, "stock: <2C> | waste: 3C | wall1: 9S | wall2: 4C"));
        assertThat(play.canUndo()).isFalse();
    }

    @Test
    void theMovesOfOneGestureAreOneTurn() {
        assertThat(one.position()).isEqualTo(position(CELLS, "tableau1: 9H 8S 7H | tableau2: 2C"));
        assertThat(two.turnCount()).isEqualTo(2);
        assertThat(two.moveCount()).isEqualTo(4);
        assertThat(spelled(CELLS, two.moves()))
                .containsExactly("tableau2 cell1", "tableau2 tableau1", "cell1 tableau1", "tableau2 cell2");
        assertThat(one.undo().position()).isEqualTo(start.position());
        assertThat(one.undo().moveCount()).isZero();
    }

    @Test
    void undoneTurnsComeBackInOrder() {
        Play back = two.undo().undo();
        assertThat(back.undoneTurns()).containsExactlyElementsOf(two.turns());
        assertThat(back.redo().position()).isEqualTo(one.position());
        assertThat(back.redo().redo().position()).isEqualTo(two.position());
        assertThat(back.redo().redo().moveCount()).isEqualTo(4);
    }

    @Test
    void undoAndRedoStopAtTheEnds() {
        assertThat(start.undo()).isSameAs(start);
        assertThat(two.redo()).isSameAs(two);
        assertThat(two.atTurn(-3).position()).isEqualTo(start.position());
        assertThat(two.atTurn(0).atTurn(1).position()).isEqualTo(one.position());
        assertThat(two.atTurn(0).atTurn(99).turnCount()).isEqualTo(2);
    }

    @Test
    void aNewTurnForgetsWhatCouldBeRedone() {
        assertThat(two.undo().canRedo()).isTrue();
        assertThat(two.undo().then(moves(CELLS, "tableau2 cell1")).canRedo()).isFalse();
    }

    @Test
    void aFreshStartKeepsTheCardsAndDropsTheHistory() {
        Play fresh = two.undo().fresh();
        assertThat(fresh.position()).isEqualTo(start.position());
        assertThat(fresh.canUndo()).isFalse();
        assertThat(fresh.canRedo()).isFalse();
    }

    @Test
    void aRefusalNamesTheRuleThatTheLaterMoveBreaks() {
        assertThatThrownBy(() -> start.then(moves(CELLS, "tableau2 cell1", "tableau2 cell1")))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessage("Cell 1 is full: it holds only one card.");
        assertThatIllegalArgumentException().isThrownBy(start::then).withMessage("A turn needs a move.");
    }

    @Test
    void callersCannotChangeTheHistory() {
        int[] given = moves(CELLS, "tableau2 cell1");
        Play play = start.then(given);
        given[0] = Moves.DRAW;
        play.turns().get(0)[0] = Moves.DRAW;
        assertThat(spelled(CELLS, play.moves())).containsExactly("tableau2 cell1");
    }

    @Test
    void theLastStepsIncludeAllThatWasForcedButTheCountDoesNot() {
        Play play = Play.ofPosition(REFILLS, position(REFILLS, "stock: <2C> | waste: KH | wall1: AS | wall2: 5D"))
                .then(moves(REFILLS, "wall1 foundation1"));
        assertThat(play.lastSteps())
                .extracting(Step::kind)
                .containsExactly(Step.Kind.PLACE, Step.Kind.REFILL, Step.Kind.REFILL);
        assertThat(play.lastSteps().get(2).after()).isEqualTo(play.position());
        assertThat(play.moveCount()).isOne();
        assertThat(play.undo().lastSteps()).isEmpty();
    }

    @Test
    void undoGivesARedealBack() {
        Play play =
                Play.ofPosition(PAIRS, position(PAIRS, "peak1: 5S | waste: 2C")).then(Moves.DRAW);
        assertThat(play.position().redealsUsed()).isOne();
        assertThat(play.undo().position().redealsUsed()).isZero();
    }

    @Test
    void theStatusFollowsThePosition() {
        Play play = Play.ofPosition(CHAIN, position(CHAIN, "tableau1: 8H | waste: 7S | stock: <2C>"));
        assertThat(play.status()).isEqualTo(Status.PLAYING);
        assertThat(play.then(Moves.DRAW).status()).isEqualTo(Status.LOST);
        assertThat(play.then(moves(CHAIN, "tableau1 waste")).status()).isEqualTo(Status.WON);
    }

    @Test
    void undoHasNoLimit() {
        Play play = Play.ofDeal(DRAWING, 1);
        for (int turn = 0; turn < 30_000; turn++) {
            play = play.then(Moves.DRAW);
        }
        assertThat(play.moves()).hasSize(30_000);
        assertThat(play.atTurn(0).position()).isEqualTo(DRAWING.deal(1));
        assertThat(play.atTurn(0).atTurn(30_000).position()).isEqualTo(play.position());
    }
}
