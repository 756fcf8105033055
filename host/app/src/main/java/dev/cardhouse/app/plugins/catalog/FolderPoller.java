package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.FileSupport;
import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.load.PluginThreads;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Says when the plugins folders may have changed. It polls, which works alike on every system and disk, through links,
 * and for a folder that is yet to be made. However many files there are, it looks at a bounded number each second.
 */
public final class FolderPoller {
    private static final int LOOK_MILLIS = 1000;
    private static final int FILES_A_LOOK = 128;
    // Lets a delete and the copy that follows it count as one change.
    private static final int GATHER_MILLIS = 200;

    private final List<Path> folders;
    private final Runnable changed;
    private final Thread thread = PluginThreads.daemon("plugin-folders", this::run);

    /** @param changed is called once at the start, and then after each change */
    public FolderPoller(List<Path> folders, Runnable changed) {
        this.folders = folders;
        this.changed = changed;
    }

    public void start() {
        thread.start();
    }

    public void close() {
        thread.interrupt();
    }

    private void run() {
        try {
            while (true) {
                Snapshot seen = new Snapshot(folders);
                changed.run();
                do {
                    Thread.sleep(LOOK_MILLIS);
                } while (!seen.looksChanged());
                Thread.sleep(GATHER_MILLIS);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** The folders at one moment. */
    static final class Snapshot {
        private final List<Path> folders;
        private final long names;
        private final List<Path> files = new ArrayList<>();
        private final long[] stamps;
        private int next;

        Snapshot(List<Path> folders) {
            this.folders = folders;
            names = names();
            folders.forEach(folder -> FileSupport.list(folder).forEach(path -> files.addAll(PluginFile.parts(path))));
            stamps = files.stream().mapToLong(PluginFile::stampOf).toArray();
        }

        private long names() {
            long hash = 0;
            for (Path folder : folders) {
                hash = 31 * hash + Arrays.hashCode(folder.toFile().list());
            }
            return hash;
        }

        /** Looks at the names in the folders, and at the next share of the files. */
        boolean looksChanged() {
            for (int looked = 0; looked < Math.min(files.size(), FILES_A_LOOK); looked++) {
                next = (next + 1) % files.size();
                if (stamps[next] != PluginFile.stampOf(files.get(next))) {
                    return true;
                }
            }
            return names != names();
        }
    }
}
