package dev.cardhouse.app.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What earlier runs learned about jars, and the marker by which a later run learns how this one ended. A note holds for
 * one version of one file. Where the folder cannot be written, nothing is remembered and nothing else changes.
 */
final class Notes {
    private static final Logger LOG = LoggerFactory.getLogger(Notes.class);
    private static final String NOTE = ".note";
    private static final String MARKER = ".running";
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

    /** Why a plugin's code may be running. */
    enum Activity {
        LOADING,
        PLAYING
    }

    private final Path folder;
    private final Map<String, Activity> running = new HashMap<>();
    private @Nullable RunFile marker;
    private boolean closed;

    Notes(Path folder) {
        this.folder = folder;
    }

    /** Turns the markers of runs that ended abruptly into suspicions. */
    void readMarkers() {
        for (Path file : Disk.list(folder)) {
            Optional<String> text = file.toString().endsWith(MARKER) ? RunFile.leftBehind(file) : Optional.empty();
            if (text.isPresent()) {
                text.get().lines().map(line -> line.split(" ", -1)).forEach(this::suspect);
                Disk.delete(file);
            }
        }
    }

    private void suspect(String[] words) {
        if (words.length != 3 || !words[1].matches("[0-9a-f]{1,8}")) {
            return;
        }
        Optional<Note> earlier = read(words[1], words[2]);
        if (earlier.isEmpty() || earlier.get().kind() != Kind.FAULT) {
            int strikes = earlier.map(Note::strikes).orElse(0) + (words[0].equals(Activity.LOADING.name()) ? 1 : 0);
            write(words[1], words[2], Kind.SUSPECT, new Problem("", ""), strikes);
        }
    }

    Optional<Note> about(PluginFile file) {
        return read(file.key(), file.stamp());
    }

    private Optional<Note> read(String key, String stamp) {
        Properties note = Disk.recall(folder.resolve(key + NOTE));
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
        Disk.jot(folder.resolve(key + NOTE), note);
    }

    void forget(PluginFile file) {
        Disk.delete(folder.resolve(file.key() + NOTE));
    }

    /** Drops old notes on jars that have gone, and writes that a kill cut short. */
    void prune(Collection<PluginFile> present) {
        Set<String> kept = new HashSet<>();
        present.forEach(file -> kept.add(file.key() + NOTE));
        for (Path file : Disk.list(folder)) {
            String name = file.getFileName().toString();
            boolean spare = name.endsWith(".part") || (name.endsWith(NOTE) && !kept.contains(name));
            if (spare && Disk.isOlder(file, FORGOTTEN)) {
                Disk.delete(file);
            }
        }
    }

    /** Says on disk that this plugin's code may be running; or, with null, that it no longer is. */
    synchronized void mark(PluginFile file, @Nullable Activity activity) {
        String jar = file.key() + " " + file.stamp();
        Activity before = activity == null ? running.remove(jar) : running.put(jar, activity);
        if (closed || before == activity) {
            return;
        }
        try {
            if (marker == null) {
                Files.createDirectories(folder);
                marker = new RunFile(folder.resolve(Disk.uniqueName() + MARKER));
            }
            StringBuilder text = new StringBuilder();
            running.forEach(
                    (which, what) -> text.append(what).append(' ').append(which).append('\n'));
            marker.write(text.toString());
        } catch (IOException e) {
            LOG.debug("Could not mark {} in {}", file.name(), folder, e);
        }
    }

    synchronized boolean isMarked(PluginFile file) {
        return running.containsKey(file.key() + " " + file.stamp());
    }

    /** This run is ending in good order, so nothing falls under suspicion. */
    synchronized void close() {
        closed = true;
        if (marker != null) {
            marker.delete();
            marker = null;
        }
    }
}
