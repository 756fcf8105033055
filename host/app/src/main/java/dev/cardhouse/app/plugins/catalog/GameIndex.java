package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.FileSupport;
import dev.cardhouse.engine.compile.CompiledGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** Which plugin and class gave which game last time, so that a start compiles one game. It is only ever a hint. */
final class GameIndex {
    private static final String FIRST = "first";
    private static final String GAME = "game.";
    private static final String CLASS = "class.";
    private static final String FILE = "file.";
    private static final String NAMES = "names.";

    private final Path file;
    private Properties known = new Properties();

    GameIndex(Path file) {
        this.file = file;
    }

    void read() {
        known = FileSupport.readCache(file);
    }

    Optional<String> firstGame() {
        return Optional.ofNullable(known.getProperty(FIRST));
    }

    boolean gave(PluginEntry entry, String gameId) {
        return entry.id().equals(known.getProperty(GAME + gameId));
    }

    String classOf(String gameId) {
        return known.getProperty(CLASS + gameId, "");
    }

    /** Whether this very file loaded last time, so that its games are all in the index. */
    boolean knows(PluginEntry entry) {
        return entry.file.stamp().equals(known.getProperty(FILE + entry.file.key()));
    }

    /** The names of the games that a plugin had when it was last loaded; in English, as commands read them too. */
    List<String> names(String pluginId) {
        return known.getProperty(NAMES + pluginId, "").lines().toList();
    }

    void update(PluginRegistry registry) {
        Properties now = new Properties();
        registry.entries().forEach(entry -> now.setProperty(NAMES + entry.id(), String.join("\n", names(entry.id()))));
        registry.catalog().games().stream().findFirst().ifPresent(game -> now.setProperty(FIRST, game.id()));
        for (PluginEntry entry : registry.serving()) {
            List<String> names = new ArrayList<>();
            boolean whole = entry.failures.isEmpty() && entry.task == null;
            for (Map.Entry<String, CompiledGame> game : entry.games.entrySet()) {
                names.add(game.getValue().englishName());
                whole &= now.putIfAbsent(GAME + game.getValue().id(), entry.id()) == null;
                now.putIfAbsent(CLASS + game.getValue().id(), game.getKey());
            }
            now.setProperty(NAMES + entry.id(), String.join("\n", names));
            if (whole) {
                now.setProperty(FILE + entry.file.key(), entry.file.stamp());
            }
        }
        if (!now.equals(known)) {
            known = now;
            FileSupport.writeCache(file, known);
        }
    }
}
