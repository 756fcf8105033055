package dev.cardhouse.app.stats;

import static dev.cardhouse.engine.text.Messages.text;

import java.util.OptionalLong;
import java.util.function.LongFunction;

/**
 * One figure as a tile shows it.
 *
 * @param name the last word of its title's key, and what tests find it by
 * @param counts what it counts
 */
record Reading(String name, String figure, String counts) {
    static final String NONE = "–";

    static Reading of(String name, OptionalLong figure, LongFunction<String> format, String counts) {
        return new Reading(name, figure.isPresent() ? format.apply(figure.getAsLong()) : NONE, counts);
    }

    static Reading played(long played) {
        return new Reading("played", Numerals.number(played), text("stats.played.counts"));
    }

    static Reading won(long won, long helped) {
        return new Reading("won", Numerals.number(won), text("stats.won.counts", Numerals.number(helped)));
    }

    /** For screen readers. */
    String spoken() {
        return text("stats.tile", title(), figure, counts);
    }

    String title() {
        return text("stats." + name);
    }
}
