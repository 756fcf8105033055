package dev.cardhouse.app.stats;

import dev.cardhouse.engine.describe.Words;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** Numbers as the statistics show them. */
final class Formats {
    static final String NONE = "–";

    private Formats() {}

    static String time(long seconds) {
        return Words.time(Duration.ofSeconds(seconds));
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String orNone(OptionalLong value, LongFunction<String> format) {
        return value.isPresent() ? format.apply(value.getAsLong()) : NONE;
    }
}
