package dev.cardhouse.app.plugins;

import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.store.Failures;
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
 * The plugins in the installation's folder and the player's. Nothing that a jar does or holds makes a method here
 * throw: it shows in {@link #statuses()} instead.
 *
 * <p>{@link #loadAll}, {@link #loadFirst} and {@link #close} block. The rest are safe on the event thread; their futures
 * complete on a background thread, and fail with a {@link Refusal}.
 */
public final class Plugins implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);
    private static final int COPY_LOOK_MILLIS = 500;

    private final DataFolder data;
    private final Path installed;
    private final Loader loader;
    private final News news = new News();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledThreadPoolExecutor worker = new ScheduledThreadPoolExecutor(
            1, task -> Threads.daemon("plugins", task), new ThreadPoolExecutor.DiscardPolicy());
    private final Queue<GameFault> faults = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private volatile List<PluginStatus> statuses = List.of();
    private volatile @Nullable Watcher watcher;
    private @Nullable GameIndex index;
    private @Nullable Catalog reported;
    private final List<String> unheard = new ArrayList<>();
    private boolean closed;

    private record Watcher(FolderWatch folders, Consumer<Catalog> changed, Consumer<String> notices) {}

    private Plugins(DataFolder data, Path installed) {
        this.data = data;
        this.installed = installed.toAbsolutePath().normalize();
        loader = new Loader(data, this.installed, this::refreshSoon, this::failCommand);
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** The installation's folder is {@code plugins} under the system property {@code cardhouse.home}. */
    public static Plugins open(DataFolder data) {
        String home = System.getProperty("cardhouse.home");
        return open(data, home == null ? data.plugins() : Path.of(home, "plugins"));
    }

    /** Touches no file yet. */
    public static Plugins open(DataFolder data, Path installed) {
        return new Plugins(data, installed);
    }

    /** Loads every plugin. One that never returns is waited for five seconds, once, and then remembered. */
    public Catalog loadAll() {
        synchronized (loader) {
            loader.scan(false);
            loader.loadEachToTheEnd();
            return publish();
        }
    }

    /** Loads just enough to give this game; or, with null or a game that is not there, the first in the menu. */
    public Optional<CompiledGame> loadFirst(@Nullable String gameId) {
        synchronized (loader) {
            loader.scan(false);
            settleFaults();
            return new FirstGame(loader, index()).find(gameId);
        }
    }

    /**
     * Loads the rest in the background and follows both folders from then on. Call it once.
     *
     * @param changed gets the whole catalog once, and again after each change; an unchanged game stays the same object
     * @param notices gets sentences for the player
     */
    public void watch(Consumer<Catalog> changed, Consumer<String> notices) {
        Watcher started =
                new Watcher(new FolderWatch(List.of(installed, folder()), this::refreshSoon), changed, notices);
        watcher = started;
        worker.execute(() -> {
            try {
                // So that a player who goes looking finds it.
                Files.createDirectories(folder());
            } catch (IOException e) {
                LOG.info("Could not make {}: {}", folder(), Failures.reason(e));
            }
            synchronized (loader) {
                if (!closed) {
                    started.folders().start();
                }
            }
        });
    }

    /** The player's plugins folder, which may not exist. */
    public Path folder() {
        return data.plugins();
    }

    /** Every file in the two folders, as last seen. */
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

    /** Takes out the plugin whose code failed in play, until its jar changes or the player tries it again. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing in it can be refused.
    public void blame(GameFault fault) {
        faults.add(fault);
        change(this::settleFaults).whenComplete((done, failure) -> LOG.warn("A game failed in play", fault));
    }

    private void settleFaults() {
        for (GameFault fault = faults.poll(); fault != null; fault = faults.poll()) {
            loader.blame(fault);
        }
    }

    public CompletableFuture<Void> setEnabled(String pluginId, boolean enabled) {
        return change(() -> loader.switches().set(pluginId, enabled));
    }

    /** Loads a jar afresh, whatever it did before. */
    public CompletableFuture<Void> retry(Path jar) {
        return change(() -> {
            loader.pardon(jar);
            news.forget(jar);
        });
    }

    /** Reads a jar's manifest, to ask the player before {@link #install}. */
    public CompletableFuture<Offer> offer(Path jar) {
        return inBackground(() -> {
            loader.scan(watcher != null);
            return Offer.of(jar, folder(), loader.roster().slots());
        });
    }

    /** Copies the jar into the player's folder, and enables and loads it. */
    public CompletableFuture<Void> install(Offer offer) {
        return change(() -> {
            offer.copy();
            if (loader.switches().disabled().contains(offer.id())) {
                loader.switches().set(offer.id(), true);
            }
        });
    }

    /** Deletes a jar from the player's folder. Ask first. */
    public CompletableFuture<Void> remove(Path jar) {
        return change(() -> {
            if (!folder().equals(jar.getParent())) {
                throw new Refusal("It is part of the installation.", "Disable it instead.");
            }
            try {
                Files.deleteIfExists(jar);
            } catch (IOException e) {
                throw new Refusal("It could not be deleted: " + Failures.reason(e) + ".", "Disable it instead.");
            }
        });
    }

    private interface Change {
        void make() throws Refusal;
    }

    private CompletableFuture<Void> change(Change change) {
        return inBackground(() -> {
                    try {
                        change.make();
                    } finally {
                        refresh();
                    }
                    return true;
                })
                .thenRun(() -> {});
    }

    private <T> CompletableFuture<T> inBackground(Callable<T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        worker.execute(() -> {
            try {
                T value;
                synchronized (loader) {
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

    private void refreshSoon() {
        refreshIn(0);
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
            synchronized (loader) {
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
        if (loader.isClosing()) {
            return;
        }
        loader.scan(watcher != null);
        show(loader.roster().statuses());
        loader.loadEach();
        publish();
        if (loader.roster().awaitsCopies()) {
            refreshIn(COPY_LOOK_MILLIS);
        }
    }

    private Catalog publish() {
        Catalog catalog = loader.roster().catalog();
        if (loader.isClosing()) {
            return catalog;
        }
        List<PluginStatus> now = loader.roster().statuses();
        index().update(loader.roster(), catalog);
        show(now);
        unheard.addAll(news.since(now));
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

    private void show(List<PluginStatus> seen) {
        List<PluginStatus> now = seen.stream().map(index()::named).toList();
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

    private GameIndex index() {
        if (index == null) {
            index = new GameIndex(Loader.notesIn(data).resolve("games.index"));
        }
        return index;
    }

    /** Stops every plugin and removes the private copies. {@link #statuses()} stays as it was at the end. */
    @Override
    public void close() {
        loader.interrupt();
        worker.shutdown();
        try {
            // What the player has asked for, and any blame, is written first.
            worker.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (loader) {
            if (!closed) {
                closed = true;
                Watcher told = watcher;
                if (told != null) {
                    told.folders().close();
                }
                reported = null;
                statuses = loader.close();
            }
        }
    }
}
