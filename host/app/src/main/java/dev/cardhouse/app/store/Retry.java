package dev.cardhouse.app.store;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Waits out another program that is holding a file, a lock or the clipboard. It blocks. */
public final class Retry {
    private static final Duration PAUSE = Duration.ofMillis(10);

    /** One try. */
    public interface Action<T> {
        T run() throws IOException;
    }

    private Retry() {}

    /** Throws the last failure once the time is up, and at once any that does not mean "busy". */
    public static <T> T within(Duration patience, Predicate<Exception> busy, Action<T> action) throws IOException {
        long end = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                return action.run();
            } catch (IOException | RuntimeException e) {
                if (!busy.test(e)
                        || System.nanoTime() - end >= 0
                        || Thread.currentThread().isInterrupted()) {
                    throw e;
                }
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
