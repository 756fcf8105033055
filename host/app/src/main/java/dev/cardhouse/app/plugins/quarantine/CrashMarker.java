package dev.cardhouse.app.plugins.quarantine;

import dev.cardhouse.app.plugins.archive.FileSupport;
import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.store.FolderScan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An empty file for each plugin whose code may be running, which only a run that ends abruptly leaves behind.
 *
 * <p>A kill and a plugin that halts the process leave the same trace, but only the plugin does it again. So one such
 * ending makes a suspect, which is tried when it is next loaded, and only an ending during that trial convicts it.
 */
public final class CrashMarker {
    private static final Logger LOG = LoggerFactory.getLogger(CrashMarker.class);
    private static final String IN_USE = "running";
    private static final String ON_TRIAL = "trial";

    private final Path folder;
    private final Map<String, Path> markers = new HashMap<>();
    private boolean closed;

    public CrashMarker(Path folder) {
        this.folder = folder;
    }

    /** Turns the markers that earlier runs left behind into suspicions and faults. */
    public void readInto(Quarantine quarantine) {
        for (Path marker : FolderScan.list(folder)) {
            String[] name = marker.getFileName().toString().split("\\.", -1);
            if (name.length == 4 && FileSupport.isLeftOver(name[2])) {
                if (name[3].equals(ON_TRIAL)) {
                    quarantine.add(name[0], name[1], Quarantine.WHOLE_PLUGIN, Cause.CRASHED.with());
                } else {
                    quarantine.suspect(name[0], name[1]);
                }
                FileSupport.delete(marker);
            }
        }
    }

    public synchronized void mark(PluginFile file, boolean onTrial) {
        unmark(file);
        String name = String.join(".", version(file), FileSupport.uniqueName(), onTrial ? ON_TRIAL : IN_USE);
        try {
            if (!closed) {
                markers.put(version(file), folder.resolve(name));
                Files.createFile(Files.createDirectories(folder).resolve(name));
            }
        } catch (IOException e) {
            LOG.debug("Could not mark {} in {}", file.name(), folder, e);
        }
    }

    public synchronized void unmark(PluginFile file) {
        Path marker = markers.remove(version(file));
        if (marker != null) {
            FileSupport.delete(marker);
        }
    }

    public synchronized boolean isMarked(PluginFile file) {
        return markers.containsKey(version(file));
    }

    private static String version(PluginFile file) {
        return file.key() + "." + file.stamp();
    }

    /** This run is ending in good order, so nothing falls under suspicion. */
    public synchronized void close() {
        closed = true;
        markers.values().forEach(FileSupport::delete);
    }
}
