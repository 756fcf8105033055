package dev.cardhouse.app.stats;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** Numbers as the statistics show them. */
final class Formats {
    static final String NONE = "–";

    private Formats() {}

    static String time(long seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String orNone(OptionalLong value, LongFunction<String> format) {
        return value.isPresent() ? format.apply(value.getAsLong()) : NONE;
    }
}
