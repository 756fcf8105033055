package dev.cardhouse.app.plugins;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says when the plugins folders may have changed. While nothing does, it looks at two dates a second. */
final class FolderWatch {
    private static final Logger LOG = LoggerFactory.getLogger(FolderWatch.class);
    private static final int LOOK_MILLIS = 1000;
    // Lets a delete and the copy that follows it count as one change.
    private static final int GATHER_MILLIS = 200;

    private final List<Path> folders;
    private final Runnable changed;
    private final Map<Path, WatchKey> keys = new HashMap<>();
    private final Thread thread = Threads.daemon("plugin-folders", this::run);

    /** @param changed is called once the watch is in place, and then after each change */
    FolderWatch(List<Path> folders, Runnable changed) {
        this.folders = folders;
        this.changed = changed;
    }

    void start() {
        thread.start();
    }

    void close() {
        thread.interrupt();
        Threads.join(thread, LOOK_MILLIS);
    }

    private void run() {
        try (WatchService service = newService()) {
            while (true) {
                List<String> dates = dates();
                boolean told = register(service);
                List<String> jars = told ? List.of() : jars();
                changed.run();
                while (!awaitEvent(service) && dates.equals(dates()) && (told || jars.equals(jars()))) {
                    // No event comes when a folder is made, or moved away with its parent.
                }
                Thread.sleep(GATHER_MILLIS);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            LOG.debug("Could not close the watch on {}", folders, e);
        }
    }

    private static @Nullable WatchService newService() {
        try {
            // On macOS the JDK's service itself polls, and far more slowly than this does.
            return System.getProperty("os.name", "").startsWith("Mac")
                    ? null
                    : FileSystems.getDefault().newWatchService();
        } catch (IOException | UnsupportedOperationException e) {
            LOG.info("Polling the plugins folders, as they cannot be watched: {}", e.toString());
            return null;
        }
    }

    /** Watches each folder as it now is, and says whether events will tell of every change to a jar. */
    private boolean register(@Nullable WatchService service) {
        if (service == null) {
            return false;
        }
        for (WatchKey key = service.poll(); key != null; key = service.poll()) {
            key.pollEvents();
            key.reset();
        }
        boolean told = true;
        for (Path folder : folders) {
            try {
                WatchKey key = folder.register(
                        service,
                        StandardWatchEventKinds.ENTRY_CREATE,
                        StandardWatchEventKinds.ENTRY_DELETE,
                        StandardWatchEventKinds.ENTRY_MODIFY);
                WatchKey old = keys.put(folder, key);
                if (old != null && !old.equals(key)) {
                    old.cancel();
                }
                told &= FileChores.list(folder).stream().noneMatch(Files::isSymbolicLink);
            } catch (IOException e) {
                told &= !Files.isDirectory(folder);
            }
        }
        return told;
    }

    private static boolean awaitEvent(@Nullable WatchService service) throws InterruptedException {
        if (service == null) {
            Thread.sleep(LOOK_MILLIS);
            return false;
        }
        WatchKey key = service.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
        if (key != null) {
            key.pollEvents();
            key.reset();
        }
        return key != null;
    }

    private List<String> dates() {
        List<String> dates = new ArrayList<>();
        for (Path folder : folders) {
            dates.add(String.valueOf(folder.toFile().lastModified()));
        }
        return dates;
    }

    private List<String> jars() {
        List<String> jars = new ArrayList<>();
        for (Path folder : folders) {
            PluginFile.in(folder, false).forEach(jar -> jars.add(jar.name() + jar.stamp()));
        }
        return jars;
    }
}
