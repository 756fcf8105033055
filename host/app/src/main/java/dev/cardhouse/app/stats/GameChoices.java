package dev.cardhouse.app.stats;

import dev.cardhouse.api.Option;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What there are figures for: every installed game, and any game or options that only old results still name. */
record GameChoices(Catalog catalog, Rules current, List<Result> results) {
    /** An item of a list to choose from. */
    record Choice(String key, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    List<Choice> games() {
        Map<String, String> names = new LinkedHashMap<>();
        catalog.games().forEach(game -> names.put(game.id(), game.info().name()));
        names.putIfAbsent(current.info().id(), current.info().name());
        results.forEach(result -> names.putIfAbsent(result.gameId(), result.gameId() + " (not installed)"));
        return choices(names);
    }

    List<Choice> optionSets(String gameId) {
        Map<String, String> sets = new LinkedHashMap<>();
        catalog.find(gameId)
                .ifPresent(game -> game.variants().forEach(rules -> sets.put(rules.optionText(), words(game, rules))));
        List<String> others = new ArrayList<>();
        if (gameId.equals(current.info().id())) {
            others.add(current.optionText());
        }
        results.stream()
                .filter(result -> result.gameId().equals(gameId))
                .forEach(result -> others.add(result.options()));
        others.forEach(options -> sets.putIfAbsent(options, options.isEmpty() ? "None" : options));
        return choices(sets);
    }

    /** The options to show first: those on the table, or else those last played. */
    Optional<String> usualOptions(String gameId) {
        return gameId.equals(current.info().id())
                ? Optional.of(current.optionText())
                : results.stream()
                        .filter(result -> result.gameId().equals(gameId))
                        .map(Result::options)
                        .reduce((earlier, later) -> later);
    }

    /** The rules that a result was played under, if they can still be had. */
    Optional<Rules> rules(Result result) {
        return catalog.find(result.gameId()).map(CompiledGame::variants).orElse(List.of(current)).stream()
                .filter(rules -> rules.info().id().equals(result.gameId())
                        && rules.optionText().equals(result.options()))
                .findFirst();
    }

    private static String words(CompiledGame game, Rules rules) {
        List<Option<?>> options = game.options();
        return options.isEmpty()
                ? "None"
                : options.stream()
                        .map(option -> option.label() + ": " + rules.options().get(option.key()))
                        .collect(Collectors.joining(", "));
    }

    private static List<Choice> choices(Map<String, String> labels) {
        return labels.entrySet().stream()
                .map(entry -> new Choice(entry.getKey(), entry.getValue()))
                .toList();
    }
}
