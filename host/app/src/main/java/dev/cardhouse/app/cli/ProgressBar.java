package dev.cardhouse.app.cli;

import java.time.Duration;

/** Shows on a terminal how far a long command has come. Where standard error is no terminal, it shows nothing. */
final class ProgressBar {
    private static final int WIDTH = 24;
    private static final long REDRAW_NANOS = Duration.ofMillis(100).toNanos();

    private final Terminal terminal;
    private final long total;
    private final String unit;
    private final long began = System.nanoTime();
    private long drawn = began;
    private long done;

    ProgressBar(Terminal terminal, long total, String unit) {
        this.terminal = terminal;
        this.total = total;
        this.unit = unit;
        terminal.status(line(0, total, unit, Duration.ZERO));
    }

    void advance() {
        done++;
        long now = System.nanoTime();
        if (now - drawn >= REDRAW_NANOS) {
            drawn = now;
            terminal.status(line(done, total, unit, Duration.ofNanos(now - began)));
        }
    }

    void close() {
        terminal.status("");
    }

    static String line(long done, long total, String unit, Duration spent) {
        int filled = (int) ((double) done / total * WIDTH);
        String bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total + " " + unit;
        long left = done == 0 ? Long.MAX_VALUE : Math.round(spent.toMillis() / 1000.0 * (total - done) / done);
        if (left > Duration.ofDays(4).toSeconds()) {
            return bar;
        }
        return bar + ", " + (left < 120 ? left + " s" : left < 7200 ? left / 60 + " min" : left / 3600 + " h")
                + " left";
    }
}
