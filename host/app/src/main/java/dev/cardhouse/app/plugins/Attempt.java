package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One try at loading one jar, in the background. Whatever the jar does, the attempt ends with an outcome. */
final class Attempt {
    private static final int MOST_STRIKES = 3;
    private static final Duration TIME_OUT = Duration.ofHours(1);
    private static final Problem STRUCK_OUT = new Problem(
            "Cardhouse ended abruptly three times in a row while loading it.",
            "It is left out for an hour, or until you choose \"Try again\" in the Plugins dialog.");

    /** What an attempt needs of the run that it is part of. */
    record Tools(Notes notes, CrashMarker marker, PrivateCopies copies, ExitWatch exits) {}

    sealed interface Outcome {}

    record Loaded(OpenJar jar, List<CompiledGame> games, Optional<Problem> remark) implements Outcome {
        /** Vetoes are the only plugin code that runs in play. */
        boolean hasVetoes() {
            for (CompiledGame game : games) {
                for (Rules rules : game.variants()) {
                    if (!rules.vetoes().isEmpty()) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    record Failed(Problem problem) implements Outcome {}

    private static final Failed OUT_OF_MEMORY = new Failed(Diagnosis.OUT_OF_MEMORY);

    private final PluginFile file;
    private final Descriptor descriptor;
    private final Tools tools;
    private final Guard guard = new Guard();
    private final Thread thread;
    private @Nullable Outcome outcome;
    private boolean cancelled;

    /** @param ended is told, on the attempt's thread, once there is an outcome */
    Attempt(PluginFile file, Descriptor descriptor, Tools tools, Runnable ended) {
        this.file = file;
        this.descriptor = descriptor;
        this.tools = tools;
        thread = Threads.daemon("plugin-load", () -> {
            end(tryToLoad());
            ended.run();
        });
    }

    void start() {
        thread.start();
    }

    private Outcome tryToLoad() {
        try {
            return load();
        } catch (OutOfMemoryError e) {
            return OUT_OF_MEMORY;
        } catch (Throwable thrown) {
            return new Failed(Diagnosis.of(thrown));
        }
    }

    private Loaded load() throws Refusal {
        descriptor.requireLoadable();
        Optional<Notes.Note> note = tools.notes().about(file);
        if (note.isPresent()) {
            heed(note.get());
        }
        OpenJar jar = tools.copies().open(file.path(), descriptor);
        tools.exits().add(jar.loader(), file);
        tools.marker().mark(file, CrashMarker.Activity.LOADING);
        Loaded loaded = null;
        try {
            List<CompiledGame> games = guard.run(jar.loader(), Guard.PATIENCE, () -> OpenJar.compile(jar.start()));
            Optional<Notes.Note> remark = note.filter(known -> known.kind() == Notes.Kind.REMARK);
            loaded = new Loaded(jar, games, remark.map(Notes.Note::problem));
            return loaded;
        } finally {
            tools.marker().mark(file, loaded != null && loaded.hasVetoes() ? CrashMarker.Activity.PLAYING : null);
            if (note.isPresent() && note.get().kind() == Notes.Kind.SUSPECT) {
                tools.notes().forget(file);
            }
            if (loaded == null) {
                jar.stop();
                jar.close();
            }
        }
    }

    private void heed(Notes.Note note) throws Refusal {
        if (note.kind() == Notes.Kind.FAULT) {
            throw new Refusal(note.problem());
        }
        if (note.kind() == Notes.Kind.SUSPECT) {
            // For a plugin that survives its trial, or cannot be given one, and yet keeps taking the real run down.
            if (note.strikes() >= MOST_STRIKES
                    && Math.abs(System.currentTimeMillis() - note.written()) < TIME_OUT.toMillis()) {
                throw new Refusal(STRUCK_OUT);
            }
            Optional<Problem> proved =
                    HaltCall.isIn(file.path()) ? Optional.of(HaltCall.CAUGHT) : Trial.of(file.path(), tools.copies());
            if (proved.isPresent()) {
                tools.notes().remember(file, Notes.Kind.FAULT, proved.get());
                throw new Refusal(proved.get());
            }
        }
    }

    private synchronized void end(Outcome reached) {
        outcome = reached;
        if (cancelled) {
            discard();
        }
    }

    synchronized Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Waits one tick at most, and says whether the attempt has ended. */
    boolean pause() {
        return Threads.join(thread, Guard.TICK_MILLIS);
    }

    /** How long the plugin's own code has run, in {@link Guard}'s ticks. */
    int ownTicks() {
        return guard.ownTicks();
    }

    /** The outcome is no longer wanted. */
    synchronized void cancel() {
        cancelled = true;
        guard.cancel();
        discard();
    }

    private void discard() {
        if (outcome instanceof Loaded loaded) {
            tools.marker().mark(file, null);
            loaded.jar().stop();
            loaded.jar().close();
        }
        outcome = null;
    }
}
