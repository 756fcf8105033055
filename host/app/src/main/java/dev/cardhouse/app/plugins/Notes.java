package dev.cardhouse.app.plugins;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;

/**
 * What earlier runs learned about jars. A note holds for one version of one file. Where
 * the folder cannot be written, nothing is remembered and nothing else changes.
 */
final class Notes {
    private static final String NOTE = ".note";
    private static final Duration FORGOTTEN = Duration.ofDays(30);

    enum Kind {
        /** It is not to be loaded. */
        FAULT,
        /** A run ended abruptly while it could have been running. That may have been any kill. */
        SUSPECT,
        /** It works, with a blemish. */
        REMARK
    }

    /** @param strikes how many runs in a row ended while it was loading */
    record Note(Kind kind, Problem problem, int strikes, long written) {}

    private final Path folder;

    Notes(Path folder) {
        this.folder = folder;
    }

    /** Puts a jar under suspicion, unless it is known to be at fault. */
    void suspect(String key, String stamp, boolean wasLoading) {
        Optional<Note> earlier = read(key, stamp);
        if (earlier.isEmpty() || earlier.get().kind() != Kind.FAULT) {
            int strikes = earlier.map(Note::strikes).orElse(0) + (wasLoading ? 1 : 0);
            write(key, stamp, Kind.SUSPECT, new Problem("", ""), strikes);
        }
    }

    Optional<Note> about(PluginFile file) {
        return read(file.key(), file.stamp());
    }

    private Optional<Note> read(String key, String stamp) {
        Properties note = FileChores.recall(folder.resolve(key + NOTE));
        if (!stamp.equals(note.getProperty("stamp"))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Note(
                    Kind.valueOf(note.getProperty("kind", "")),
                    new Problem(note.getProperty("cause", ""), note.getProperty("remedy", "")),
                    Integer.parseInt(note.getProperty("strikes", "")),
                    Long.parseLong(note.getProperty("written", ""))));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    void remember(PluginFile file, Kind kind, Problem problem) {
        write(file.key(), file.stamp(), kind, problem, 0);
    }

    private void write(String key, String stamp, Kind kind, Problem problem, int strikes) {
        Properties note = new Properties();
        note.setProperty("stamp", stamp);
        note.setProperty("kind", kind.name());
        note.setProperty("cause", problem.cause());
        note.setProperty("remedy", problem.remedy());
        note.setProperty("strikes", String.valueOf(strikes));
        note.setProperty("written", String.valueOf(System.currentTimeMillis()));
        FileChores.jot(folder.resolve(key + NOTE), note);
    }

    void forget(PluginFile file) {
        FileChores.delete(folder.resolve(file.key() + NOTE));
    }

    /** Drops old notes on jars that have gone, and writes that a kill cut short. */
    void prune(Collection<PluginFile> present) {
        Set<String> kept = new HashSet<>();
        present.forEach(file -> kept.add(file.key() + NOTE));
        for (Path file : FileChores.list(folder)) {
            String name = file.getFileName().toString();
            boolean spare = name.endsWith(".part") || (name.endsWith(NOTE) && !kept.contains(name));
            if (spare && FileChores.isOlder(file, FORGOTTEN)) {
                FileChores.delete(file);
            }
        }
    }
}
