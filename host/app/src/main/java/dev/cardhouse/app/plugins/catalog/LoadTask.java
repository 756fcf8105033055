package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.archive.PluginMetadata;
import dev.cardhouse.app.plugins.load.Diagnosis;
import dev.cardhouse.app.plugins.load.GameSelection;
import dev.cardhouse.app.plugins.load.OpenPlugin;
import dev.cardhouse.app.plugins.load.PluginGames;
import dev.cardhouse.app.plugins.load.PluginThreads;
import dev.cardhouse.app.plugins.load.PrivateCopies;
import dev.cardhouse.app.plugins.load.Watchdog;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.quarantine.CrashMarker;
import dev.cardhouse.app.plugins.quarantine.ExitWatch;
import dev.cardhouse.app.plugins.quarantine.Quarantine;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.GameFault;
import dev.cardhouse.engine.rules.Rules;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Compiles games from one plugin in the background. Whatever the plugin does, the task ends with an outcome. */
final class LoadTask {
    // Whatever kills at a set time after each start would otherwise strike the same plugin twice.
    private static final int PAUSE_BEFORE_TRIAL_MILLIS = 400;
    private static final int TRIAL_VARIANTS = 4;
    private static final int TRIAL_MOVES = 100;

    /** What a task needs of the run that it is part of. */
    record Context(Quarantine quarantine, CrashMarker marker, PrivateCopies copies, ExitWatch exits) {}

    private final PluginFile file;
    private final PluginMetadata metadata;
    private final Context context;
    private final boolean trial;
    private final Watchdog watchdog = new Watchdog();
    private final Thread thread;
    private final PluginGames.Batch outcome = new PluginGames.Batch(new TreeMap<>(), new TreeMap<>());
    private volatile @Nullable PluginGames source;
    private boolean ended;
    private boolean cancelled;

    /** @param onEnd is told, on the task's thread, once there is an outcome */
    LoadTask(PluginEntry entry, GameSelection wanted, Context context, Runnable onEnd) {
        file = entry.file;
        metadata = entry.metadata;
        source = entry.source;
        this.context = context;
        trial = context.quarantine().takeSuspicion(file);
        thread = PluginThreads.daemon("plugin-load", () -> {
            try {
                // Any of a suspect's games may be the one that ends the process.
                load(trial ? GameSelection.ALL : wanted);
            } catch (Throwable thrown) {
                outcome.failures().put(Quarantine.WHOLE_PLUGIN, Diagnosis.of(thrown));
            } finally {
                end();
                onEnd.run();
            }
        });
    }

    void start() {
        thread.start();
    }

    private void load(GameSelection wanted) throws PluginException, InterruptedException {
        PluginGames games = source;
        if (games == null) {
            metadata.requireLoadable();
            outcome.failures().putAll(context.quarantine().faults(file));
            if (outcome.failures().containsKey(Quarantine.WHOLE_PLUGIN)) {
                return;
            }
            OpenPlugin plugin = context.copies().open(file.path(), metadata);
            context.exits().add(plugin.loader(), file);
            games = new PluginGames(plugin, outcome.failures().keySet());
            source = games;
        }
        if (trial) {
            Thread.sleep(PAUSE_BEFORE_TRIAL_MILLIS);
        }
        context.marker().mark(file, trial);
        PluginGames.Batch batch = games.compile(wanted, watchdog);
        outcome.games().putAll(batch.games());
        outcome.failures().putAll(batch.failures());
        LoggerFactory.getLogger(LoadTask.class).debug("Loaded {}", file.name());
        if (trial) {
            batch.games().values().forEach(LoadTask::askVetoes);
            context.marker().mark(file, false);
        }
    }

    private static void askVetoes(CompiledGame game) {
        SplittableRandom random = new SplittableRandom(1);
        try {
            for (Rules rules : game.variants().stream()
                    .filter(variant -> !variant.vetoes().isEmpty())
                    .limit(TRIAL_VARIANTS)
                    .toList()) {
                Position position = rules.deal(1);
                for (int turn = 0; turn < TRIAL_MOVES; turn++) {
                    int[] moves = rules.legalMoves(position);
                    position = moves.length == 0
                            ? rules.deal(turn + 2L)
                            : rules.after(position, moves[random.nextInt(moves.length)]);
                }
            }
        } catch (GameFault survived) {
            // It is thrown again, and blamed, when the game is played.
        }
    }

    private synchronized void end() {
        ended = true;
        if (cancelled) {
            cancel();
        }
    }

    /** The outcome is no longer wanted. */
    synchronized void cancel() {
        cancelled = true;
        watchdog.cancel();
        PluginGames games = source;
        if (ended && games != null) {
            games.plugin().stop();
            context.marker().unmark(file);
        }
    }

    synchronized Optional<PluginGames.Batch> outcome() {
        return ended ? Optional.of(outcome) : Optional.empty();
    }

    /** Null if the plugin could not be opened. */
    @Nullable
    PluginGames source() {
        return source;
    }

    /** Waits one tick at most, and says whether the task has ended. */
    boolean awaitTick() {
        return PluginThreads.join(thread, Watchdog.TICK_MILLIS);
    }

    /** Whether to go on without it. Never during a trial, so that an ending then has one suspect. */
    boolean hasOutlasted(int patience) {
        return !trial && watchdog.ownTicks() >= patience;
    }
}
