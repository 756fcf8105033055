package dev.cardhouse.app.daily;

import dev.cardhouse.app.store.Result;
import dev.cardhouse.engine.rules.Rules;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The days whose deal the player has won, with or without help.
 *
 * @param inTime those won by the end of the next day, which lets a game run past midnight. Only they make a streak.
 */
record DaysWon(Set<LocalDate> all, Set<LocalDate> inTime) {
    static final DaysWon NONE = new DaysWon(Set.of(), Set.of());

    /** It reads every result, so keep it off the event thread. */
    static DaysWon of(List<Result> results, Rules rules, ZoneId zone) {
        Set<LocalDate> all = new HashSet<>();
        Set<LocalDate> inTime = new HashSet<>();
        for (Result result : results) {
            if (result.won()
                    && result.gameId().equals(rules.info().id())
                    && result.options().equals(rules.optionText())) {
                DailyDeal.dayOf(result.deal()).ifPresent(day -> {
                    all.add(day);
                    if (!LocalDate.ofInstant(result.when(), zone).isAfter(day.plusDays(1))) {
                        inTime.add(day);
                    }
                });
            }
        }
        return new DaysWon(all, inTime);
    }

    /** The run of days that ends today or, while today's deal is still to be won, yesterday. */
    int streak(LocalDate today) {
        return runEndingOn(inTime.contains(today) ? today : today.minusDays(1));
    }

    int longestStreak() {
        return inTime.stream()
                .filter(day -> !inTime.contains(day.plusDays(1)))
                .mapToInt(this::runEndingOn)
                .reduce(0, Math::max);
    }

    private int runEndingOn(LocalDate last) {
        int days = 0;
        while (inTime.contains(last.minusDays(days))) {
            days++;
        }
        return days;
    }
}
