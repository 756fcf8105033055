package dev.cardhouse.app.window;

import dev.cardhouse.app.window.seating.House;
import dev.cardhouse.engine.rules.GameFault;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** An exception that nothing expected is logged and told briefly, and play goes on. */
record Mishaps(House house, Warnings warnings) implements Thread.UncaughtExceptionHandler {
    private static final int DEEPEST_CAUSE = 8;

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Optional<GameFault> fault = Stream.iterate(thrown, cause -> cause != null, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .filter(GameFault.class::isInstance)
                .map(GameFault.class::cast)
                .findFirst();
        if (fault.isPresent()) {
            house.plugins().blame(fault.get());
        } else {
            LoggerFactory.getLogger(Mishaps.class).error("Unexpected failure on thread {}", thread.getName(), thrown);
            warnings.post("Something went wrong (" + thrown.getClass().getSimpleName()
                    + "), but you can play on. The details are in "
                    + house.data().logs() + ".");
        }
    }
}
