package dev.cardhouse.app.ui;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Brings the results of work on other threads to the event thread. */
public final class Futures {
    private Futures() {}

    /** A failure is thrown there, and so reported like any other. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static <T> void whenDone(CompletableFuture<T> future, Consumer<T> then) {
        future.whenComplete((result, failure) -> SwingUtilities.invokeLater(() -> then.accept(future.join())));
    }
}
