package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.archive.PluginMetadata;
import dev.cardhouse.app.plugins.catalog.PluginStatus.State;
import dev.cardhouse.app.plugins.load.PluginGames;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.app.plugins.quarantine.Quarantine;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One version of one file, and how far it has got. Only the thread that holds the {@link LoadScheduler} touches it. */
final class PluginEntry {
    final PluginFile file;
    final long firstSeen = System.nanoTime();
    PluginMetadata metadata = PluginMetadata.NONE;

    /** By the name of the game's class. */
    final Map<String, CompiledGame> games = new TreeMap<>();

    /** Likewise, or under {@link Quarantine#WHOLE_PLUGIN}. */
    final Map<String, PluginProblem> failures = new TreeMap<>();

    /** It has no game to give. */
    boolean failed;

    /** What went wrong as it was stopped. */
    Optional<PluginProblem> stopProblem = Optional.empty();

    @Nullable
    PluginGames source;

    @Nullable
    LoadTask task;

    /** Another plugin was loading at the same time, and may be the one that used up the memory. */
    boolean crowded;

    /** Its next load must have the process to itself. */
    boolean needsRoom;

    PluginEntry(PluginFile file) {
        this.file = file;
        try {
            metadata = PluginMetadata.read(file.path());
        } catch (PluginException e) {
            failures.put(Quarantine.WHOLE_PLUGIN, e.problem());
            failed = true;
        }
    }

    /** The plugin's id; empty if the file is not a plugin. */
    String id() {
        return metadata.id();
    }

    /** Vetoes are the only plugin code that runs in play. */
    boolean hasVetoes() {
        return games.values().stream()
                .flatMap(game -> game.variants().stream())
                .anyMatch(rules -> !rules.vetoes().isEmpty());
    }

    /** The failures, which name their game unless it is the plugin's only one. */
    List<PluginProblem> problems() {
        boolean alone = failed && failures.size() == 1;
        return failures.values().stream()
                .map(problem -> alone ? problem.inGame("") : problem)
                .toList();
    }

    /** Of two files with one id: the newer version, then the player's own, then the later file. */
    boolean outranks(PluginEntry twin) {
        int newer = metadata.compareVersion(twin.metadata);
        if (newer != 0) {
            return newer > 0;
        }
        return file.bundled() == twin.file.bundled() ? file.modified() > twin.file.modified() : twin.file.bundled();
    }

    PluginStatus status(State state, List<String> names, List<PluginProblem> problems) {
        return new PluginStatus(file, metadata, List.copyOf(names), state, List.copyOf(problems));
    }
}
