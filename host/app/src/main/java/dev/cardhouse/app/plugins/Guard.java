package dev.cardhouse.app.plugins;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a plugin's code on a thread of its own, and gives up on it if it does not return. */
final class Guard {
    static final int TICK_MILLIS = 50;

    /** Five seconds in the plugin's own code. Ticks, unlike a clock, pass slowly on a busy or sleeping machine. */
    static final int PATIENCE = 100;

    /** How many times longer it may take in all, counting the host's work and the JVM's. */
    private static final int IN_ALL = 4;

    static final Problem HUNG = new Problem(
            "Its code did not return within five seconds.",
            Problem.TRY_AGAIN,
            "Look for an endless loop or a wait in a static initialiser, a constructor, info(), options() or define().");

    private static final Logger LOG = LoggerFactory.getLogger(Guard.class);

    private final AtomicInteger ownTicks = new AtomicInteger();
    private volatile boolean cancelled;

    /** How long the plugin's own code has run so far. */
    int ownTicks() {
        return ownTicks.get();
    }

    void cancel() {
        cancelled = true;
    }

    /** @throws Refusal with {@link #HUNG}, or with what the work threw */
    <T> T run(GameClassLoader plugin, int patience, Callable<T> work) throws Refusal {
        AtomicReference<T> result = new AtomicReference<>();
        // Set beforehand, since without memory nothing else may be possible.
        AtomicReference<Problem> problem = new AtomicReference<>(Diagnosis.OUT_OF_MEMORY);
        Thread thread = Threads.daemon("plugin-code", () -> {
            try {
                result.set(work.call());
            } catch (Throwable thrown) {
                problem.set(Diagnosis.of(thrown));
                if (!(thrown instanceof Refusal) && !cancelled) {
                    LOG.info("A plugin threw", thrown);
                }
            }
        });
        thread.setContextClassLoader(plugin);
        thread.setUncaughtExceptionHandler((which, whileReporting) -> {});
        thread.start();
        for (int ticks = 1; !Threads.join(thread, TICK_MILLIS); ticks++) {
            if (cancelled || sample(thread, plugin) >= patience || ticks >= patience * IN_ALL) {
                cancelled = true;
                Threads.abandon(thread, plugin);
                throw new Refusal(HUNG);
            }
        }
        T value = result.get();
        if (value == null) {
            throw new Refusal(Objects.requireNonNull(problem.get()));
        }
        return value;
    }

    private int sample(Thread thread, GameClassLoader plugin) {
        try {
            return Threads.isInPlugin(thread, plugin) ? ownTicks.incrementAndGet() : ownTicks.get();
        } catch (OutOfMemoryError e) {
            return ownTicks.get();
        }
    }
}
