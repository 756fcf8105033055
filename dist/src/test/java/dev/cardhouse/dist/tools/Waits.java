package dev.cardhouse.dist.tools;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Sums up how long a player waited for hints, as a row of CSV. */
final class Waits {
    static final String COLUMNS = "count,median ms,95th percentile ms,longest ms,within 300 ms";
    private static final double AIM_MILLIS = 300;

    private Waits() {}

    static void print(String what, Stream<Double> millis) {
        List<Double> waits = millis.sorted().toList();
        if (waits.isEmpty()) {
            return;
        }
        System.out.printf(
                Locale.ROOT,
                "%s,%d,%.1f,%.1f,%.1f,%.1f%%%n",
                what,
                waits.size(),
                waits.get(waits.size() / 2),
                waits.get(waits.size() * 95 / 100),
                waits.get(waits.size() - 1),
                100.0 * waits.stream().filter(wait -> wait <= AIM_MILLIS).count() / waits.size());
    }
}
