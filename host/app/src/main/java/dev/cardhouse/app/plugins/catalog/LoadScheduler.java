package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.load.Diagnosis;
import dev.cardhouse.app.plugins.load.GameSelection;
import dev.cardhouse.app.plugins.load.PluginGames;
import dev.cardhouse.app.plugins.load.PluginThreads;
import dev.cardhouse.app.plugins.load.PrivateCopies;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.app.plugins.quarantine.CrashMarker;
import dev.cardhouse.app.plugins.quarantine.ExitWatch;
import dev.cardhouse.app.plugins.quarantine.Quarantine;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.GameFault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads and unloads plugins until they match the folders. They load one at a time, so that a fault has one suspect; but
 * one that is slow is left to finish in the background. Callers hold this object's lock, except to {@link #interrupt}.
 */
public final class LoadScheduler {
    /** Wait for the outcome, however long the {@link Watchdog} allows. */
    static final int TO_THE_END = Integer.MAX_VALUE;

    /** Move on once a plugin's own code has run for 300 ms. */
    static final int BRIEFLY = 6;

    private static final Logger LOG = LoggerFactory.getLogger(LoadScheduler.class);

    private final Path installed;
    private final Path own;
    private final PluginRegistry registry = new PluginRegistry();
    private final GameIndex index;
    private final Quarantine quarantine;
    private final CrashMarker marker;
    private final PrivateCopies copies = new PrivateCopies();
    private final ExitWatch exits;
    private final Runnable lateOutcome;
    private boolean begun;
    private volatile boolean closing;

    /**
     * @param lateOutcome is told, on any thread, when a plugin that was left loading has finished
     * @param exitedByPlugin is told last thing, if it is a plugin that ends the process
     */
    public LoadScheduler(DataFolder data, Path installed, Runnable lateOutcome, Runnable exitedByPlugin) {
        this.installed = installed;
        this.own = data.plugins();
        this.lateOutcome = lateOutcome;
        Path notes = data.root().resolve("plugin-notes");
        index = new GameIndex(notes.resolve("games.index"));
        quarantine = new Quarantine(notes);
        marker = new CrashMarker(notes);
        exits = new ExitWatch(callers -> exiting(callers, exitedByPlugin));
    }

    /** Reads the folders, and unloads what has left them. Says whether something is still being copied there. */
    public boolean scan(Set<String> disabled, boolean awaitCopies) {
        if (!begun && !closing) {
            begun = true;
            closing = !exits.start();
            marker.readInto(quarantine);
            index.read();
        }
        if (!closing) {
            List<PluginFile> files = installed.equals(own) ? new ArrayList<>() : PluginFile.in(installed, true);
            files.addAll(PluginFile.in(own, false));
            registry.update(files, disabled, awaitCopies).forEach(this::unload);
        }
        return registry.awaitsCopies();
    }

    public Catalog catalog() {
        return registry.catalog();
    }

    public List<PluginStatus> statuses() {
        return registry.statuses(index::names);
    }

    /** Loads just enough to give this game; or, with null or a game that is not there, the first in the menu. */
    public Optional<CompiledGame> loadFirst(@Nullable String gameId) {
        return new FirstGame(this, registry, index).find(gameId);
    }

    /** Loads every plugin that should be loaded, and unloads the rest. Unless awaited, slow ones go on loading. */
    public void loadEach(boolean awaitSlow) {
        // Each outcome can change what comes next: an older twin steps in for one that failed.
        while (!closing) {
            if (!loadNext(entry -> true, GameSelection.ALL, BRIEFLY)) {
                if (!awaitSlow || loading().isEmpty()) {
                    break;
                }
                Objects.requireNonNull(loading().get(0).task).outcome.join();
            }
        }
        Set<PluginEntry> wanted = new HashSet<>(registry.chosen());
        wanted.addAll(registry.serving());
        registry.entries().stream().filter(entry -> !wanted.contains(entry)).forEach(this::unload);
        if (!closing) {
            index.update(registry);
            copies.sweep();
        }
    }

    /** Tries the next plugin that passes the test and may have what is wanted, and says whether there was one. */
    @SuppressWarnings("FutureReturnValueIgnored") // The outcome is collected by a later call.
    boolean loadNext(Predicate<PluginEntry> test, GameSelection wanted, int patience) {
        loading().forEach(this::collect);
        List<PluginEntry> others = loading();
        PluginEntry next = null;
        for (PluginEntry entry : registry.chosen()) {
            boolean free = entry.task == null && (!entry.needsRoom || others.isEmpty());
            boolean due = free && (entry.source == null || entry.source.lacks(wanted)) && test.test(entry);
            if (due && (next == null || next.needsRoom)) {
                next = entry;
            }
        }
        if (next == null || closing) {
            return false;
        }
        next.crowded = !others.isEmpty();
        others.forEach(other -> other.crowded = true);
        LoadTask task = new LoadTask(next, new LoadTask.Context(quarantine, marker, copies, exits));
        next.task = task;
        task.run(wanted, patience, this::isClosing);
        collect(next);
        if (next.task != null) {
            task.outcome.thenRun(lateOutcome);
        }
        return true;
    }

    private List<PluginEntry> loading() {
        return registry.entries().stream().filter(entry -> entry.task != null).toList();
    }

    /** Takes the outcome of the entry's task, if that has ended. */
    private void collect(PluginEntry entry) {
        LoadTask task = Objects.requireNonNull(entry.task);
        if (!task.outcome.isDone()) {
            return;
        }
        PluginGames.Batch batch = task.outcome.join();
        entry.task = null;
        entry.source = task.source();
        boolean starved = batch.failures().values().stream().anyMatch(problem -> problem.kind() == Cause.OUT_OF_MEMORY);
        if (starved && entry.crowded && !entry.needsRoom) {
            entry.needsRoom = true;
            unload(entry);
            return;
        }
        entry.games.putAll(batch.games());
        entry.failures.putAll(batch.failures());
        batch.failures().forEach((className, problem) -> {
            // Other failures are quick to find again, and may have mended.
            if (problem.kind() == Cause.OUT_OF_MEMORY || problem.kind() == Cause.HUNG) {
                quarantine.add(entry.file, className, problem);
            }
        });
        settle(entry);
    }

    private void settle(PluginEntry entry) {
        boolean more = entry.task != null || (entry.source != null && entry.source.lacks(GameSelection.ALL));
        if (entry.failures.containsKey(Quarantine.WHOLE_PLUGIN) || (entry.games.isEmpty() && !more)) {
            if (entry.failures.isEmpty()) {
                entry.failures.put(Quarantine.WHOLE_PLUGIN, Cause.NO_GAMES.with());
            }
            entry.failed = true;
            unload(entry);
        } else if (entry.task == null && !entry.hasVetoes()) {
            marker.unmark(entry.file);
        }
    }

    /** Takes out the game whose veto failed, unless that was a version which has since been replaced. */
    public void blame(GameFault fault) {
        for (PluginEntry entry : registry.serving()) {
            new TreeMap<>(entry.games).forEach((className, game) -> {
                if (game.variants().stream().anyMatch(rules -> rules.vetoes().raised(fault))) {
                    PluginThreads.abandonAllIn(
                            Objects.requireNonNull(entry.source).plugin().loader());
                    PluginProblem problem = Diagnosis.inPlay(fault).inGame(game.englishName());
                    quarantine.add(entry.file, className, problem);
                    entry.games.remove(className);
                    entry.failures.put(className, problem);
                    settle(entry);
                }
            });
        }
    }

    /** Forgets what was held against a plugin, so that it is read afresh. */
    public void release(Path path) {
        registry.drop(path).ifPresent(entry -> {
            unload(entry);
            quarantine.release(entry.file);
        });
    }

    private void unload(PluginEntry entry) {
        stop(entry);
        entry.source = null;
        entry.games.clear();
        if (!entry.failed) {
            entry.failures.clear();
        }
    }

    private void stop(PluginEntry entry) {
        if (entry.task != null) {
            entry.task.cancel();
            entry.task = null;
        } else if (entry.source != null) {
            entry.stopProblem = entry.source.plugin().stop();
            entry.stopProblem.ifPresent(problem -> LOG.warn("{}: {}", entry.file.path(), problem));
            marker.unmark(entry.file);
        }
    }

    /** Makes whoever holds the lock stop waiting for plugins, for good. */
    public void interrupt() {
        closing = true;
    }

    public boolean isClosing() {
        return closing;
    }

    /** Closes every plugin, and returns how each stood at the end. */
    public List<PluginStatus> close() {
        registry.entries().forEach(this::stop);
        List<PluginStatus> last = statuses();
        for (PluginEntry entry : registry.update(List.of(), Set.of(), false)) {
            if (entry.source != null) {
                entry.source.plugin().close();
            }
        }
        if (exits.stop()) {
            marker.close();
            copies.close();
        }
        return last;
    }

    private void exiting(Set<PluginFile> onStack, Runnable exitedByPlugin) {
        List<PluginFile> marked = onStack.stream().filter(marker::isMarked).toList();
        List<PluginFile> callers = marked.isEmpty() ? List.copyOf(onStack) : marked;
        if (callers.size() == 1) {
            quarantine.add(callers.get(0), Quarantine.WHOLE_PLUGIN, Cause.EXITED.with());
            System.err.println(callers.get(0).name() + ": " + Cause.EXITED.with());
        }
        // With several possible callers the markers stay, and the next run gives each a trial.
        if (callers.size() <= 1) {
            marker.close();
        }
        copies.close();
        if (!callers.isEmpty()) {
            exitedByPlugin.run();
        }
    }
}
