package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.compile.Catalog;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** Which plugin gave which game last time, so that the first window loads one jar. It is only ever a hint. */
final class GameIndex {
    private static final String FIRST = "first";
    private static final String GAME = "game.";
    private static final String JAR = "jar.";

    private final Path file;
    private final Properties known;

    GameIndex(Path file) {
        this.file = file;
        known = Disk.recall(file);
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

    void update(Roster roster, Catalog catalog) {
        Properties now = new Properties();
        catalog.games().stream().findFirst().ifPresent(game -> now.setProperty(FIRST, game.id()));
        Map<String, Slot> providers = roster.providers();
        providers.forEach((gameId, slot) -> now.setProperty(GAME + gameId, slot.id()));
        for (Slot slot : roster.serving()) {
            if (slot.games().stream().allMatch(game -> slot.equals(providers.get(game.id())))) {
                now.setProperty(JAR + slot.file.key(), slot.file.stamp());
            }
        }
        if (!now.equals(known)) {
            known.clear();
            known.putAll(now);
            Disk.jot(file, known);
        }
    }
}
