package dev.cardhouse.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    private static Stream<Suit> onHearts(Suits suits) {
        return Arrays.stream(Suit.values()).filter(suit -> suits.allows(Suit.HEARTS, suit));
    }

    private static Stream<Rank> on(Rank below, Order order, boolean wraps) {
        return Arrays.stream(Rank.values()).filter(rank -> order.allows(below, rank, wraps));
    }

    @Test
    void aDeckHasFiftyTwoCardsThatAreEqualByFace() {
        assertThat(Card.deck()).hasSize(52).doesNotHaveDuplicates();
        assertThat(Card.deck().get(35))
                .isEqualTo(Card.of(Rank.TEN, Suit.HEARTS))
                .hasSameHashCodeAs(Card.of(Rank.TEN, Suit.HEARTS))
                .hasToString("TH");
    }

    @Test
    void eachRuleOfSuits() {
        assertThat(onHearts(Suits.ANY_SUIT)).containsExactly(Suit.values());
        assertThat(onHearts(Suits.SAME_SUIT)).containsExactly(Suit.HEARTS);
        assertThat(onHearts(Suits.OTHER_SUIT)).containsExactly(Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES);
        assertThat(onHearts(Suits.SAME_COLOR)).containsExactly(Suit.DIAMONDS, Suit.HEARTS);
        assertThat(onHearts(Suits.ALTERNATE_COLOR)).containsExactly(Suit.CLUBS, Suit.SPADES);
    }

    @Test
    void kingAndAceAreNeighboursOnlyWhenRanksWrap() {
        assertThat(on(Rank.KING, Order.UP, false)).isEmpty();
        assertThat(on(Rank.KING, Order.UP, true)).containsExactly(Rank.ACE);
        assertThat(on(Rank.KING, Order.DOWN, true)).containsExactly(Rank.QUEEN);
        assertThat(on(Rank.ACE, Order.UP_OR_DOWN, false)).containsExactly(Rank.TWO);
        assertThat(on(Rank.ACE, Order.UP_OR_DOWN, true)).containsExactly(Rank.TWO, Rank.KING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Golf", "two words", "../golf", "a/b", "-golf", "golf\n"})
    void anIdIsSafeAsAFileName(String id) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameInfo.of(id, "Golf"))
                .withMessageContaining("lower-case letters, digits and hyphens");
    }

    @Test
    void namesAndHelpHaveLimits() {
        GameInfo golf = GameInfo.of("golf", "Golf");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameInfo.of("golf", "a\nb"))
                .withMessageContaining("one line");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> golf.about("x".repeat(4001)))
                .withMessageContaining("4000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> golf.advice(new String[51]))
                .withMessageContaining("50");
    }

    @Test
    void eachAdditionKeepsTheOthersAndLeavesTheOriginalAlone() {
        GameInfo plain = GameInfo.of("golf", "Golf");
        GameInfo full =
                plain.menuOrder(3).credit("C").advice("A", "B").about("Quick.").menuOrder(4);
        assertThat(full)
                .extracting(GameInfo::id, GameInfo::name, GameInfo::about, GameInfo::credit, GameInfo::menuOrder)
                .containsExactly("golf", "Golf", "Quick.", "C", 4);
        assertThat(full.advice()).containsExactly("A", "B");
        assertThat(plain.about()).isEmpty();
    }

    @Test
    void anOptionListsItsDefaultFirst() {
        assertThat(Option.ofNumbers("draw", "Draw", 3, 1)).hasToString("draw=3|1");
        assertThat(Option.ofYesNo("wrap", "Wrap", false)).hasToString("wrap=no|yes");
        assertThat(Option.ofYesNo("wrap", "Wrap", false).values()).containsExactly(false, true);
    }

    @Test
    void anOptionMustBeSpellableInARecord() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.ofNumbers("a=b", "A", 1))
                .withMessageContaining("\"a=b\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.ofWords("gaps", "Gaps", "any card"))
                .withMessageContaining("\"any card\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.ofNumbers("draw", "Draw", 1, 1))
                .withMessageContaining("no value twice");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.ofNumbers("draw", "Draw"))
                .withMessageContaining("at least one");
    }
}
