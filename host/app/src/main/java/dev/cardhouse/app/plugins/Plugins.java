package dev.cardhouse.app.plugins;

import dev.cardhouse.app.plugins.archive.FileSupport;
import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.catalog.DisabledPlugins;
import dev.cardhouse.app.plugins.catalog.LoadScheduler;
import dev.cardhouse.app.plugins.catalog.PluginStatus;
import dev.cardhouse.app.plugins.load.PluginThreads;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.store.Failures;
import dev.cardhouse.app.store.FolderPoller;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.GameFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The plugins in the installation's folder and the player's. Nothing that a plugin does or holds makes a method here
 * throw: it shows in {@link #statuses()} instead.
 *
 * <p>{@link #loadAll}, {@link #loadFirst} and {@link #close} block. The rest are safe on the event thread; their futures
 * complete on a background thread, and fail with a {@link PluginException}.
 */
public final class Plugins implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);
    private static final int COPY_LOOK_MILLIS = 500;

    private final Path folder;
    private final LoadScheduler scheduler;
    private final DisabledPlugins disabled;
    private final FolderPoller poller;
    private final PluginNews news = new PluginNews();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledThreadPoolExecutor worker = new ScheduledThreadPoolExecutor(
            1, task -> PluginThreads.daemon("plugins", task), new ThreadPoolExecutor.DiscardPolicy());
    private final Queue<GameFault> faults = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private final List<String> unheard = new ArrayList<>();
    private volatile List<PluginStatus> statuses = List.of();
    private volatile @Nullable Watcher watcher;
    private @Nullable Catalog reported;
    private boolean closed;

    private record Watcher(Consumer<Catalog> changed, Consumer<String> notices) {}

    private interface Change {
        void make() throws PluginException;
    }

    private Plugins(DataFolder data, Path installed) {
        folder = data.plugins();
        scheduler = new LoadScheduler(data, installed, () -> refreshIn(0), this::failCommand);
        disabled = new DisabledPlugins(data.root().resolve("plugins.txt"));
        poller = new FolderPoller(List.of(installed, folder), PluginFile::parts, () -> refreshIn(0));
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** The installation's folder is {@code plugins} under the system property {@code cardhouse.home}. */
    public static Plugins open(DataFolder data) {
        String home = System.getProperty("cardhouse.home");
        return open(data, home == null ? data.plugins() : Path.of(home, "plugins"));
    }

    /** Touches no file yet. */
    public static Plugins open(DataFolder data, Path installed) {
        return new Plugins(data, installed.toAbsolutePath().normalize());
    }

    /** Loads every plugin. One that never returns is waited for five seconds, once, and then remembered. */
    public Catalog loadAll() {
        synchronized (scheduler) {
            scheduler.scan(disabled.ids(), false);
            scheduler.loadEach(true);
            return publish();
        }
    }

    /** Compiles just this game; or, with null or a game that is not there, the first in the menu. */
    public Optional<CompiledGame> loadFirst(@Nullable String gameId) {
        synchronized (scheduler) {
            scheduler.scan(disabled.ids(), false);
            settleFaults();
            return scheduler.loadFirst(gameId);
        }
    }

    /**
     * Loads the rest in the background and follows both folders from then on. Call it once.
     *
     * @param changed gets the whole catalog once, and again after each change; an unchanged game stays the same object
     * @param notices gets sentences for the player
     */
    public void watch(Consumer<Catalog> changed, Consumer<String> notices) {
        watcher = new Watcher(changed, notices);
        worker.execute(() -> {
            // So that a player who goes looking finds it.
            folder.toFile().mkdirs();
            poller.start();
        });
    }

    /** The player's plugins folder, which may not exist. */
    public Path folder() {
        return folder;
    }

    /** Every plugin in the two folders, as last seen. */
    public List<PluginStatus> statuses() {
        return statuses;
    }

    /** The listener is told on a background thread whenever {@link #statuses()} changes. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Takes out the game whose code failed in play, until its plugin changes or the player tries it again. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing in it can be refused.
    public void blame(GameFault fault) {
        faults.add(fault);
        change(this::settleFaults).whenComplete((done, failure) -> LOG.warn("A game failed in play", fault));
    }

    private void settleFaults() {
        for (GameFault fault = faults.poll(); fault != null; fault = faults.poll()) {
            scheduler.blame(fault);
        }
    }

    public CompletableFuture<?> setEnabled(String pluginId, boolean enabled) {
        return change(() -> disabled.setEnabled(pluginId, enabled));
    }

    /** Loads a plugin afresh, whatever it did before. */
    public CompletableFuture<?> retry(Path plugin) {
        return change(() -> {
            scheduler.release(plugin);
            news.forget(plugin);
        });
    }

    /** Reads a plugin's descriptor, to ask the player before {@link #install}. */
    public CompletableFuture<InstallOffer> offer(Path plugin) {
        return inBackground(() -> {
            scheduler.scan(disabled.ids(), watcher != null);
            return InstallOffer.of(plugin, folder, scheduler.statuses());
        });
    }

    /** Copies the plugin into the player's folder, and enables and loads it. */
    public CompletableFuture<?> install(InstallOffer offer) {
        return change(() -> {
            offer.copy();
            if (disabled.ids().contains(offer.metadata().id())) {
                disabled.setEnabled(offer.metadata().id(), true);
            }
        });
    }

    /** Deletes a plugin from the player's folder. Ask first. */
    public CompletableFuture<?> remove(Path plugin) {
        return change(() -> {
            if (!folder.equals(plugin.getParent())) {
                throw Cause.BUNDLED.exception();
            }
            try {
                // Hidden first, so that a folder goes whole or not at all.
                FileSupport.delete(Files.move(plugin, FileSupport.hiddenSibling(plugin)));
            } catch (IOException e) {
                throw Cause.NOT_DELETED.exception(Failures.reason(e));
            }
        });
    }

    private CompletableFuture<?> change(Change change) {
        return inBackground(() -> {
            try {
                change.make();
                return change;
            } finally {
                refresh();
            }
        });
    }

    private <T> CompletableFuture<T> inBackground(Callable<T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        worker.execute(() -> {
            try {
                T value;
                synchronized (scheduler) {
                    value = task.call();
                }
                result.complete(value);
            } catch (Throwable thrown) {
                result.completeExceptionally(thrown);
            }
        });
        if (worker.isShutdown()) {
            result.cancel(false);
        }
        return result;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failure.
    private void refreshIn(int millis) {
        if (watcher != null && refreshDue.compareAndSet(false, true)) {
            worker.schedule(this::refreshOrLog, millis, TimeUnit.MILLISECONDS);
        }
    }

    private void refreshOrLog() {
        refreshDue.set(false);
        try {
            synchronized (scheduler) {
                refresh();
            }
        } catch (OutOfMemoryError e) {
            // A plugin that is loading has the memory; it is about to fail and give it back.
            refreshIn(COPY_LOOK_MILLIS);
        } catch (RuntimeException e) {
            LOG.error("Could not refresh the plugins", e);
        }
    }

    private void refresh() {
        if (scheduler.isClosing()) {
            return;
        }
        boolean copying = scheduler.scan(disabled.ids(), watcher != null);
        show();
        scheduler.loadEach(false);
        publish();
        if (copying) {
            refreshIn(COPY_LOOK_MILLIS);
        }
    }

    private Catalog publish() {
        Catalog catalog = scheduler.catalog();
        if (scheduler.isClosing()) {
            return catalog;
        }
        show();
        unheard.addAll(news.since(statuses));
        Watcher told = watcher;
        if (told != null) {
            // First, so that the player hears why a game has gone before hearing that it has.
            unheard.forEach(told.notices());
            unheard.clear();
            if (!catalog.equals(reported)) {
                reported = catalog;
                told.changed().accept(catalog);
            }
        }
        return catalog;
    }

    private void show() {
        List<PluginStatus> now = scheduler.statuses();
        if (!now.equals(statuses)) {
            statuses = now;
            listeners.forEach(Runnable::run);
        }
    }

    /** The status that a plugin gave to System.exit could read as success. A window still has its game to save. */
    private void failCommand() {
        if (watcher == null) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Stops every plugin and removes the private copies. {@link #statuses()} stays as it was at the end. */
    @Override
    public void close() {
        scheduler.interrupt();
        worker.shutdown();
        try {
            // What the player has asked for, and any blame, is written first.
            worker.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (scheduler) {
            if (!closed) {
                closed = true;
                poller.close();
                reported = null;
                statuses = scheduler.close();
            }
        }
    }
}
