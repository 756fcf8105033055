package dev.cardhouse.dist.tools;

import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.grading.Difficulty;
import dev.cardhouse.engine.grading.Grader;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows how often a {@link CasualPlayer} wins the deals of each grade. */
public final class GradeBenchmark {
    private static final long FIRST_DEAL = 700_001;
    private static final Budget BUDGET = Budget.of(Duration.ofDays(1));

    private GradeBenchmark() {}

    /**
     * The arguments are an installation, such as {@code dist/target/cardhouse}, how many deals to take of each grade, and
     * the games, as in {@code the-house spider,suits=2}.
     */
    public static void main(String[] args) throws IOException {
        DataFolder data = DataFolder.at(Files.createTempDirectory("cardhouse"));
        Logs.keepIn(data.logs());
        int count = Integer.parseInt(args[1]);
        try (Plugins plugins = Plugins.open(data, Path.of(args[0], "plugins"))) {
            Catalog catalog = plugins.loadAll();
            System.out.println("game,easy won,medium won,hard won");
            for (String game : Arrays.copyOfRange(args, 2, args.length)) {
                Rules rules = named(catalog, game);
                System.out.println(
                        Grader.of(rules).canGrade(BUDGET)
                                ? wins(rules, count).values().stream()
                                        .map(won -> String.format(Locale.ROOT, "%.1f%%", 100.0 * won / count))
                                        .collect(Collectors.joining(",", rules + ",", ""))
                                : rules + ",cannot be graded");
            }
        }
    }

    /** The rules of a game with some options, as in {@code spider,suits=2}. */
    static Rules named(Catalog catalog, String game) {
        String[] words = game.split("[,=]", -1);
        Map<String, String> options = new HashMap<>();
        for (int i = 1; i < words.length; i += 2) {
            options.put(words[i], words[i + 1]);
        }
        return catalog.find(words[0]).orElseThrow().rules(options);
    }

    /** How many it wins of the first so many deals of each grade, playing each once. */
    public static Map<Difficulty, Long> wins(Rules rules, int count) {
        Map<Difficulty, List<Long>> deals = new EnumMap<>(Difficulty.class);
        Arrays.stream(Difficulty.values()).forEach(grade -> deals.put(grade, new ArrayList<>()));
        for (long deal = FIRST_DEAL; deals.values().stream().anyMatch(found -> found.size() < count); deal++) {
            long number = deal;
            Grader.of(rules).grade(deal, BUDGET).map(deals::get).ifPresent(found -> found.add(number));
        }
        CasualPlayer player = new CasualPlayer(rules);
        Map<Difficulty, Long> wins = new EnumMap<>(Difficulty.class);
        deals.forEach((grade, found) -> wins.put(
                grade,
                found.stream()
                        .limit(count)
                        .filter(deal -> player.play(deal, 1).isWon())
                        .count()));
        return wins;
    }
}
