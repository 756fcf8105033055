package dev.cardhouse.app.ui;

import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.Timer;

/**
 * Gives memory back after a start, a long search or a resize. Java shrinks its heap only when it collects, and a table at rest
 * allocates too little for that ever to happen.
 */
final class HeapTrimmer {
    private static final int QUIET_MILLIS = 3000;
    private static final long WORTH_A_PAUSE = 16L << 20;

    private static final AtomicInteger WORKING = new AtomicInteger();
    private static final Timer QUIET = new Timer(QUIET_MILLIS, event -> collect());
    private static long settledHeap = Runtime.getRuntime().totalMemory();
    private static long settledUse;

    static {
        QUIET.setRepeats(false);
    }

    private HeapTrimmer() {}

    static void workBegins() {
        WORKING.incrementAndGet();
    }

    static void workEnds() {
        WORKING.decrementAndGet();
        QUIET.restart();
    }

    private static void collect() {
        long growth = Math.max(Runtime.getRuntime().totalMemory() - settledHeap, used() - settledUse);
        if (WORKING.get() == 0 && growth > WORTH_A_PAUSE) {
            System.gc();
            settledHeap = Runtime.getRuntime().totalMemory();
            settledUse = used();
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
