package dev.cardhouse.app.window;

import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.engine.rules.GameFault;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** An exception that nothing expected is logged and told briefly, and play goes on. */
record UncaughtErrorHandler(AppServices services, Warnings warnings) implements Thread.UncaughtExceptionHandler {
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Optional<GameFault> fault = GameFault.behind(thrown);
        if (fault.isPresent()) {
            services.plugins().blame(fault.get());
        } else {
            LoggerFactory.getLogger(UncaughtErrorHandler.class).error("Unexpected failure on thread {}", thread.getName(), thrown);
            warnings.post("Something went wrong (" + thrown.getClass().getSimpleName()
                    + "), but you can play on. The details are in "
                    + services.data().logs() + ".");
        }
    }
}
