package dev.cardhouse.testkit;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Table;
import java.util.List;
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
