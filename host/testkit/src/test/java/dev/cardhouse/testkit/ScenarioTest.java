package dev.cardhouse.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.testkit.fixtures.Canfield;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScenarioTest {
    private static Scenario table() {
        return Scenario.of(new Canfield());
    }

    private static Scenario twoColumns() {
        return table().pile("tableau1", "8S").pile("tableau2", "7H");
    }

    private static void fails(Runnable test, String... words) {
        assertThatThrownBy(test::run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }

    @Test
    void eachAssertionFailsWhenItShouldAndShowsTheTable() {
        fails(() -> twoColumns().allows("draw", "tableau1 tableau2"), "should be allowed", "a black 6", "tableau1: 8S");
        fails(() -> twoColumns().play("tableau1 tableau2"), "should be allowed");
        fails(() -> twoColumns().refuses("tableau2 tableau1", ""), "should be refused, but is allowed");
        fails(() -> twoColumns().refuses("tableau1 tableau2", "is full"), "but the reason is: Tableau 2 builds");
        fails(() -> twoColumns().holds("tableau1", "<8S>"), "should hold \"<8S>\", but holds \"8S\"");
        fails(() -> twoColumns().undo(), "no move to undo");
    }

    @Test
    void unnamedCardsFillTheOtherPilesAsADealWould() {
        Scenario table = table().pile("reserve", "").pile("waste", "AS..3S");
        assertThat(table.piles().stream().map(table::size)).containsExactly(0, 1, 0, 0, 0, 1, 1, 1, 1, 44, 3);
        assertThat(table.cards("stock")).matches("(<..> ?)+");
        assertThat(table().replay(table.record())).hasToString(table.toString());
    }

    @Test
    void theDeepestPilesGiveUpWhatIsShort() {
        Scenario table = table().pile("waste", "AS..KS AH..KH AD..KD");
        assertThat(table.size("stock") + table.size("reserve")).isEqualTo(8);
        assertThat(table.size("tableau4")).isOne();
    }

    @Test
    void nothingElseLeavesTheOtherPilesEmpty() {
        Scenario end = table().pile("waste", "5S").nothingElse().holds("stock", "");
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("waste foundation1").isWon()).isTrue();
        assertThat(end.legalMoves()).isEmpty();
        assertThat(end.isLost()).isFalse();
    }

    @Test
    void runsAreWrittenInEitherDirectionAndFaceDown() {
        assertThat(table().pile("reserve", " <ac..3c>  4H..2H ").cards("reserve"))
                .isEqualTo("<AC> <2C> <3C> 4H 3H 2H");
    }

    @Test
    void startsFromADealOrARecord() {
        assertThat(table().cards("stock")).isEqualTo(table().deal(1).cards("stock"));
        Scenario game = table().option("draw", 1).deal(5).play("draw", "draw");
        assertThat(table().replay(game.record()).undo().size("waste")).isOne();
        fails(() -> table().replay(game.record() + "stock waste\n"), "does not replay", "only by a draw");
    }

    @Test
    void slipsInTheTestItselfAreNotTakenForRefusals() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table().refuses("cellar waste", ""))
                .withMessageContaining("cellar");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table().pile("cell1", "AS").isWon())
                .withMessageContaining("has no pile \"cell1\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table().pile("waste", "AS..5H"))
                .withMessageContaining("is not a card");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table().pile("waste", "AS AS").isWon())
                .withMessageContaining("2 of the Ace of Spades");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table().option("draw", 2))
                .withMessageContaining("it takes 3, 1");
        assertThatIllegalStateException()
                .isThrownBy(() -> table().play("draw").pile("waste", "AS"))
                .withMessageContaining("must come before");
        assertThatIllegalStateException()
                .isThrownBy(() -> twoColumns().deal(1))
                .withMessageContaining("cannot follow pile()");
    }

    @Test
    void cardsWithNowhereToGoAreReported() {
        Scenario table = table().pile("stock", "").pile("reserve", "").pile("foundation1", "");
        List.of(1, 2, 3, 4).forEach(column -> table.pile("tableau" + column, ""));
        assertThatIllegalArgumentException().isThrownBy(table::isWon).withMessageContaining("nothingElse()");
    }
}
