package dev.cardhouse.app.window.session;

import java.time.Duration;

/** Time spent on a game. Listeners hear whenever it is told to run or to stop. */
public final class Clock extends Notifier {
    private Duration banked = Duration.ZERO;
    private long since;
    private boolean running;

    public Duration elapsed() {
        return running ? banked.plusNanos(System.nanoTime() - since) : banked;
    }

    public boolean isRunning() {
        return running;
    }

    void reset(Duration elapsed) {
        banked = elapsed;
        running = false;
    }

    void run(boolean on) {
        banked = elapsed();
        since = System.nanoTime();
        running = on;
        changed();
    }
}
