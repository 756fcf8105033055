package dev.cardhouse.app.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file that names the plugins whose code may be running. Only a run that ends abruptly leaves it behind. */
final class CrashMarker {
    private static final Logger LOG = LoggerFactory.getLogger(CrashMarker.class);
    private static final String MARKER = ".running";

    /** Why a plugin's code may be running. */
    enum Activity {
        LOADING,
        PLAYING
    }

    private final Path folder;
    private final Map<String, Activity> running = new HashMap<>();
    private @Nullable RunFile marker;
    private boolean closed;

    CrashMarker(Path folder) {
        this.folder = folder;
    }

    /** Turns the markers that earlier runs left behind into suspicions. */
    void readInto(Notes notes) {
        for (Path file : FileChores.list(folder)) {
            Optional<String> text = file.toString().endsWith(MARKER) ? RunFile.leftBehind(file) : Optional.empty();
            if (text.isPresent()) {
                text.get()
                        .lines()
                        .map(line -> line.split(" ", -1))
                        .filter(words -> words.length == 3 && words[1].matches("[0-9a-f]{1,8}"))
                        .forEach(words -> notes.suspect(words[1], words[2], words[0].equals(Activity.LOADING.name())));
                FileChores.delete(file);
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
                marker = new RunFile(folder.resolve(FileChores.uniqueName() + MARKER));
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
