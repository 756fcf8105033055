package dev.cardhouse.app.plugins.load;

import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a plugin's code on a thread of its own, and gives up on it if it does not return. */
public final class Watchdog {
    public static final int TICK_MILLIS = 50;

    /** Five seconds in the plugin's own code. Ticks, unlike a clock, pass slowly on a busy or sleeping machine. */
    public static final int PATIENCE = 100;

    /** How many times longer it may take in all, counting the host's work and the JVM's. */
    private static final int IN_ALL = 4;

    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);

    private final AtomicInteger ownTicks = new AtomicInteger();
    private volatile boolean cancelled;

    /** How long the plugin's own code has run, in all the calls so far. */
    public int ownTicks() {
        return ownTicks.get();
    }

    /** Gives up on this call and on every later one. */
    public void cancel() {
        cancelled = true;
    }

    /** Returns what the work does, or throws the problem if it hangs or throws. */
    public <T> T run(GameClassLoader plugin, int patience, Callable<T> work) throws PluginException {
        AtomicReference<T> result = new AtomicReference<>();
        // Set beforehand, since without memory nothing else may be possible.
        AtomicReference<PluginProblem> problem = new AtomicReference<>(Diagnosis.OUT_OF_MEMORY);
        Thread thread = PluginThreads.daemon("plugin-code", () -> {
            try {
                result.set(work.call());
            } catch (Throwable thrown) {
                problem.set(Diagnosis.of(thrown));
                if (!(thrown instanceof PluginException)) {
                    LOG.info("A plugin threw", thrown);
                }
            }
        });
        thread.setContextClassLoader(plugin);
        thread.setUncaughtExceptionHandler((which, whileReporting) -> {});
        if (!cancelled) {
            thread.start();
        }
        int deadline = ownTicks() + patience;
        for (int ticks = 1; cancelled || !PluginThreads.join(thread, TICK_MILLIS); ticks++) {
            if (cancelled || sample(thread, plugin) >= deadline || ticks >= patience * IN_ALL) {
                PluginThreads.abandon(thread, plugin);
                throw Cause.HUNG.exception();
            }
        }
        T value = result.get();
        if (value == null) {
            throw new PluginException(Objects.requireNonNull(problem.get()));
        }
        return value;
    }

    private int sample(Thread thread, GameClassLoader plugin) {
        try {
            return PluginThreads.isInPlugin(thread, plugin) ? ownTicks.incrementAndGet() : ownTicks.get();
        } catch (OutOfMemoryError e) {
            return ownTicks.get();
        }
    }
}
