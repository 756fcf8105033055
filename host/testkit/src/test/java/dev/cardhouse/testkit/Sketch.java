package dev.cardhouse.testkit;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.api.Card;
import dev.cardhouse.api.Suit;
import dev.cardhouse.api.Rank;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A game written in the test that needs it. */
record Sketch(List<Option<?>> options, BiConsumer<Table, Choices> rules) implements Game {
    static Sketch of(Consumer<Table> rules) {
        return new Sketch(List.of(), (table, choices) -> rules.accept(table));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("sketch", "Sketch");
    }

    @Override
    public void define(Table table, Choices choices) {
        rules.accept(table, choices);
    }
}
