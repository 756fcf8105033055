package dev.cardhouse.app.window;

import static dev.cardhouse.engine.text.Messages.text;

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
            LoggerFactory.getLogger(UncaughtErrorHandler.class)
                    .error("Unexpected failure on thread {}", thread.getName(), thrown);
            warnings.post(text(
                    "window.error",
                    thrown.getClass().getSimpleName(),
                    services.data().logs()));
        }
    }
}
