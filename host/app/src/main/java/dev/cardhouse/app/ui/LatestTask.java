package dev.cardhouse.app.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Slow work of which only the latest matters. Starting more interrupts what went before, whose result is then never
 * delivered. Use it from the event thread.
 */
public final class LatestTask {
    private final ExecutorService worker;
    private @Nullable Future<?> running;
    private long ticket;

    public LatestTask(String name) {
        worker = new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** The result comes on the event thread, and so does any exception, where it is reported like any other. */
    public <T> void start(Callable<T> work, Consumer<T> then) {
        start(work, then, () -> {});
    }

    /** If the work throws, {@code failed} runs before that is reported, to take down any sign of waiting. */
    public <T> void start(Callable<T> work, Consumer<T> then, Runnable failed) {
        cancel();
        long mine = ticket;
        running = worker.submit(() -> {
            HeapTrimmer.workBegins();
            try {
                T result = work.call();
                deliver(mine, () -> then.accept(result));
            } catch (Throwable e) {
                deliver(mine, () -> {
                    failed.run();
                    throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
                });
            } finally {
                HeapTrimmer.workEnds();
            }
        });
    }

    public boolean isRunning() {
        return running != null;
    }

    public void cancel() {
        ticket++;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    private void deliver(long mine, Runnable result) {
        SwingUtilities.invokeLater(() -> {
            if (mine == ticket) {
                running = null;
                result.run();
            }
        });
    }
}
