package dev.cardhouse.engine.describe;

import java.time.Duration;
import java.util.Locale;

/** The small parts that sentences about cards are made of. */
public final class Words {

    private Words() {}

    /** "1 card", "3 cards". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "4:07", or "1:04:07". */
    public static String time(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : time.toMinutes() + (time.toSecondsPart() < 10 ? ":0" : ":") + time.toSecondsPart();
    }
}
