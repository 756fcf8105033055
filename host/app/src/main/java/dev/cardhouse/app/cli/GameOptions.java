package dev.cardhouse.app.cli;

import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.Rules;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code -o KEY=VALUE} of every command that names a game. */
final class GameOptions {
    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "${bundle:cli.help.option}")
    Map<String, String> given = new LinkedHashMap<>();

    Map<String, String> chosen() {
        Map<String, String> chosen = new LinkedHashMap<>();
        given.forEach((key, value) -> chosen.put(tidy(key), tidy(value)));
        return chosen;
    }

    /** An option that the game does not have ends the command. */
    Rules rules(CompiledGame game) {
        return game.rules(chosen());
    }

    private static String tidy(String word) {
        return word.strip().toLowerCase(Locale.ROOT);
    }
}
