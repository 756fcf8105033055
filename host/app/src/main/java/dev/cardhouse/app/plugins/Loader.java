package dev.cardhouse.app.plugins;

import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.rules.GameFault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads and unloads jars until they match the roster. Jars load one at a time, so that a fault has one suspect; but one
 * that is slow is left to finish in the background. Callers hold this object's lock, except to {@link #interrupt}.
 */
final class Loader {
    /** Wait for the outcome, however long the {@link Guard} allows. */
    static final int TO_THE_END = Integer.MAX_VALUE;

    /** Move on once a plugin's own code has run for 300 ms. */
    static final int BRIEFLY = 6;

    // However short the patience, the host's own work and a trial get this many times longer.
    private static final int IN_ALL = 12;
    private static final Logger LOG = LoggerFactory.getLogger(Loader.class);

    private final Path installed;
    private final Path own;
    private final Roster roster = new Roster();
    private final Switches switches;
    private final Notes notes;
    private final CrashMarker marker;
    private final PrivateCopies copies = new PrivateCopies();
    private final ExitWatch exits;
    private final Runnable lateOutcome;
    private boolean begun;
    private boolean tidied;
    private volatile boolean closing;

    /**
     * @param lateOutcome is told, on any thread, when a jar that was left loading has finished
     * @param exitedByPlugin is told last thing, if it is a plugin that ends the process
     */
    Loader(DataFolder data, Path installed, Runnable lateOutcome, Runnable exitedByPlugin) {
        this.installed = installed;
        this.own = data.plugins();
        this.lateOutcome = lateOutcome;
        switches = new Switches(data.root().resolve("plugins.txt"));
        notes = new Notes(notesIn(data));
        marker = new CrashMarker(notesIn(data));
        exits = new ExitWatch(callers -> {
            exiting(callers);
            if (!callers.isEmpty()) {
                exitedByPlugin.run();
            }
        });
    }

    static Path notesIn(DataFolder data) {
        return data.root().resolve("plugin-notes");
    }

    Roster roster() {
        return roster;
    }

    Switches switches() {
        return switches;
    }

    /** Reads the folders, and unloads what has left them. */
    void scan(boolean awaitCopies) {
        if (closing) {
            return;
        }
        if (!begun) {
            begun = true;
            if (!exits.start()) {
                interrupt();
                return;
            }
            marker.readInto(notes);
        }
        List<PluginFile> files = installed.equals(own) ? new ArrayList<>() : PluginFile.in(installed, true);
        files.addAll(PluginFile.in(own, false));
        for (Slot gone : roster.update(files, switches.disabled(), awaitCopies)) {
            unload(gone);
        }
    }

    /** Loads every jar that should be loaded, and unloads the rest. Slow ones may still be loading afterwards. */
    void loadEach() {
        while (loadNext(slot -> true, BRIEFLY)) {
            // Each outcome can change what comes next: an older twin steps in for one that failed.
        }
        Set<Slot> wanted = new HashSet<>(roster.chosen());
        wanted.addAll(roster.serving());
        roster.slots().stream().filter(slot -> !wanted.contains(slot)).forEach(this::unload);
        if (!tidied) {
            tidied = true;
            copies.sweep();
            notes.prune(roster.slots().stream().map(slot -> slot.file).toList());
        }
    }

    /** As {@link #loadEach}, but waits for the slow ones too. */
    void loadEachToTheEnd() {
        loadEach();
        while (!closing && !loading().isEmpty()) {
            await(Objects.requireNonNull(loading().get(0).attempt), TO_THE_END);
            loadEach();
        }
    }

    /** Tries the next jar that passes the test, and says whether there was one. */
    boolean loadNext(Predicate<Slot> test, int patience) {
        collect();
        List<Slot> others = loading();
        Slot next = null;
        for (Slot slot : roster.chosen()) {
            boolean due = slot.loaded == null && slot.attempt == null && (!slot.needsRoom || others.isEmpty());
            if (due && test.test(slot) && (next == null || next.needsRoom)) {
                next = slot;
            }
        }
        if (next == null || closing) {
            return false;
        }
        next.crowded = !others.isEmpty();
        for (Slot other : others) {
            other.crowded = true;
        }
        AtomicBoolean late = new AtomicBoolean();
        Attempt.Tools tools = new Attempt.Tools(notes, marker, copies, exits);
        Attempt attempt = new Attempt(next.file, Objects.requireNonNull(next.descriptor), tools, () -> {
            if (late.get()) {
                lateOutcome.run();
            }
        });
        next.attempt = attempt;
        attempt.start();
        await(attempt, patience);
        late.set(true);
        collect();
        return true;
    }

    private void await(Attempt attempt, int patience) {
        for (long ticks = 0; ticks < (long) patience * IN_ALL && attempt.ownTicks() < patience && !closing; ticks++) {
            if (attempt.pause()) {
                return;
            }
        }
    }

    private List<Slot> loading() {
        List<Slot> loading = new ArrayList<>();
        for (Slot slot : roster.slots()) {
            if (slot.attempt != null) {
                loading.add(slot);
            }
        }
        return loading;
    }

    private void collect() {
        for (Slot slot : loading()) {
            Attempt.Outcome outcome =
                    Objects.requireNonNull(slot.attempt).outcome().orElse(null);
            if (outcome instanceof Attempt.Loaded loaded) {
                slot.attempt = null;
                slot.loaded = loaded;
                slot.remark = loaded.remark().orElse(null);
                LOG.debug("Loaded {} {} from {}", slot.id(), slot.version(), slot.file.path());
            } else if (outcome instanceof Attempt.Failed failed) {
                slot.attempt = null;
                fail(slot, failed.problem());
            }
        }
    }

    private void fail(Slot slot, Problem problem) {
        boolean memory = problem.equals(Diagnosis.OUT_OF_MEMORY);
        if (memory && slot.crowded && !slot.needsRoom) {
            slot.needsRoom = true;
            return;
        }
        slot.problem = memory ? new Problem(problem.cause(), Problem.TRY_AGAIN) : problem;
        // Other failures are quick to find again, and may have mended.
        if (memory || problem.equals(Guard.HUNG)) {
            notes.remember(slot.file, Notes.Kind.FAULT, slot.problem);
        }
    }

    /** Takes out the plugin whose veto failed, unless that was a version which has since been replaced. */
    void blame(GameFault fault) {
        for (Slot slot : roster.serving()) {
            if (slot.games().stream()
                    .flatMap(game -> game.variants().stream())
                    .anyMatch(rules -> rules.vetoes().raised(fault))) {
                Threads.abandonAllIn(Objects.requireNonNull(slot.loaded).jar().loader());
                unload(slot);
                slot.problem = Diagnosis.inPlay(fault);
                notes.remember(slot.file, Notes.Kind.FAULT, slot.problem);
            }
        }
    }

    /** Forgets what was held against a jar, so that it is read afresh. */
    void pardon(Path jar) {
        roster.drop(jar).ifPresent(slot -> {
            unload(slot);
            notes.forget(slot.file);
        });
    }

    private void unload(Slot slot) {
        Attempt.Loaded loaded = slot.loaded;
        stop(slot);
        slot.loaded = null;
        // A game in progress may yet call a veto that needs a class from the jar. That jar closes once the game is
        // gone.
        if (loaded != null && !loaded.hasVetoes()) {
            loaded.jar().close();
        }
    }

    private void stop(Slot slot) {
        if (slot.attempt != null) {
            slot.attempt.cancel();
            slot.attempt = null;
        }
        if (slot.loaded != null) {
            marker.mark(slot.file, null);
            Problem untidy = slot.loaded.jar().stop().orElse(null);
            if (untidy != null) {
                LOG.warn("{}: {}", slot.file.path(), untidy);
                notes.remember(slot.file, Notes.Kind.REMARK, untidy);
            } else if (slot.remark != null) {
                notes.forget(slot.file);
            }
            slot.remark = untidy;
        }
    }

    /** Makes whoever holds the lock stop waiting for plugins, for good. */
    void interrupt() {
        closing = true;
    }

    boolean isClosing() {
        return closing;
    }

    /** Closes every jar, and returns how each stood at the end. */
    List<PluginStatus> close() {
        roster.slots().forEach(this::stop);
        List<PluginStatus> last = roster.statuses();
        for (Slot slot : roster.slots()) {
            if (slot.loaded != null) {
                slot.loaded.jar().close();
                slot.loaded = null;
            }
        }
        if (exits.stop()) {
            marker.close();
            copies.close();
        }
        return last;
    }

    private void exiting(Set<PluginFile> onStack) {
        Set<PluginFile> callers = new HashSet<>(onStack);
        if (callers.size() > 1 && callers.stream().anyMatch(marker::isMarked)) {
            callers.removeIf(file -> !marker.isMarked(file));
        }
        if (callers.size() == 1) {
            PluginFile caller = callers.iterator().next();
            notes.remember(caller, Notes.Kind.FAULT, ExitWatch.EXITED);
            System.err.println(Problem.line(caller.name(), 255) + ": " + ExitWatch.EXITED);
        }
        // With several possible callers the marker stays, and the next run gives each a trial.
        if (callers.size() <= 1) {
            marker.close();
        }
        copies.close();
    }
}
