package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.compile.Catalog;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** Which plugin gave which game last time, so that the first window loads one jar. It is only ever a hint. */
final class GameIndex {
    private static final String FIRST = "first";
    private static final String GAME = "game.";
    private static final String JAR = "jar.";
    private static final String NAMES = "names.";

    private final Path file;
    private final Properties known;

    GameIndex(Path file) {
        this.file = file;
        known = FileChores.recall(file);
    }

    Optional<String> firstGame() {
        return Optional.ofNullable(known.getProperty(FIRST));
    }

    boolean gave(Slot slot, String gameId) {
        return slot.id().equals(known.getProperty(GAME + gameId));
    }

    /** Whether this very file loaded last time, so that its games are all in the index. */
    boolean knows(Slot slot) {
        return slot.file.stamp().equals(known.getProperty(JAR + slot.file.key()));
    }

    /** Gives a plugin that is not loaded the names of the games that it had when it last was. */
    PluginStatus named(PluginStatus status) {
        return status.games().isEmpty()
                ? status.withGames(
                        known.getProperty(NAMES + status.id(), "").lines().toList())
                : status;
    }

    void update(Roster roster, Catalog catalog) {
        Properties now = new Properties();
        for (Slot slot : roster.slots()) {
            String names = known.getProperty(NAMES + slot.id());
            if (names != null) {
                now.setProperty(NAMES + slot.id(), names);
            }
        }
        catalog.games().stream().findFirst().ifPresent(game -> now.setProperty(FIRST, game.id()));
        Map<String, Slot> providers = roster.providers();
        providers.forEach((gameId, slot) -> now.setProperty(GAME + gameId, slot.id()));
        for (Slot slot : roster.serving()) {
            now.setProperty(
                    NAMES + slot.id(),
                    slot.games().stream().map(game -> game.info().name()).collect(Collectors.joining("\n")));
            if (slot.games().stream().allMatch(game -> slot.equals(providers.get(game.id())))) {
                now.setProperty(JAR + slot.file.key(), slot.file.stamp());
            }
        }
        if (!now.equals(known)) {
            known.clear();
            known.putAll(now);
            FileChores.jot(file, known);
        }
    }
}
