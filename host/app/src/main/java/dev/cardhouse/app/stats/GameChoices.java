package dev.cardhouse.app.stats;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.store.Result;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        results.forEach(result -> names.computeIfAbsent(result.gameId(), id -> text("stats.game.missing", id)));
        return choices(names);
    }

    List<Choice> optionSets(String gameId) {
        Map<String, String> sets = new LinkedHashMap<>();
        catalog.find(gameId)
                .ifPresent(game -> game.variants().forEach(rules -> sets.put(rules.optionText(), words(game, rules))));
        Stream.concat(usualOptions(gameId).stream(), optionsPlayed(gameId))
                .forEach(options -> sets.putIfAbsent(options, options));
        sets.replace("", text("stats.options.none"));
        return choices(sets);
    }

    /** The options to show first: those on the table, or else those last played. */
    Optional<String> usualOptions(String gameId) {
        return gameId.equals(current.info().id())
                ? Optional.of(current.optionText())
                : optionsPlayed(gameId).reduce((earlier, later) -> later);
    }

    private Stream<String> optionsPlayed(String gameId) {
        return results.stream().filter(result -> result.gameId().equals(gameId)).map(Result::options);
    }

    /** The rules that a result was played under, if they can still be had. */
    Optional<Rules> rules(Result result) {
        return catalog.find(result.gameId()).map(CompiledGame::variants).orElse(List.of(current)).stream()
                .filter(rules -> rules.info().id().equals(result.gameId())
                        && rules.optionText().equals(result.options()))
                .findFirst();
    }

    private static String words(CompiledGame game, Rules rules) {
        return game.options().stream()
                .map(option -> text(
                        "stats.options.chosen",
                        game.label(option),
                        rules.options().getOrDefault(option.key(), "")))
                .collect(Collectors.joining(", "));
    }

    private static List<Choice> choices(Map<String, String> labels) {
        return labels.entrySet().stream()
                .map(entry -> new Choice(entry.getKey(), entry.getValue()))
                .toList();
    }
}
