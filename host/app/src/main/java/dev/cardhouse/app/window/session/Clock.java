package dev.cardhouse.app.window.session;

import java.time.Duration;
import java.util.Locale;

/** Time spent on a game. */
public final class Clock {
    private Duration banked = Duration.ZERO;
    private long since;
    private boolean running;

    /** "4:07", or "1:04:07". */
    public static String text(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : time.toMinutes() + (time.toSecondsPart() < 10 ? ":0" : ":") + time.toSecondsPart();
    }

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
    }
}
