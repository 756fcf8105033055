package dev.cardhouse.app.stats;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.store.Result;
import dev.cardhouse.engine.mechanics.ScoreRule;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that the dialog shows of one game and set of options, worked out ahead so that showing it reads no results.
 *
 * @param replays the results that change no figure
 * @param scored whether the game has a score, or once had
 */
record Report(Figures figures, List<Reading> readings, Set<Result> replays, boolean scored) {
    /** The rules are missing if the game is no longer installed, and with them which score is the best. */
    static Report of(Figures figures, Optional<Rules> rules) {
        Optional<ScoreRule> scoring = rules.flatMap(Rules::score);
        int run = figures.streak();
        List<Reading> readings = new ArrayList<>();
        readings.add(Reading.played(figures.played()));
        readings.add(Reading.won(figures.won(), figures.assistedWins()));
        readings.add(Reading.of(
                "rate",
                figures.percentWon(),
                percent -> text("stats.rate.percent", percent),
                figures.assistedWins() == 0
                        ? text("stats.rate.counts")
                        : text("stats.rate.helped", figures.percentWonWithHelp().orElse(0))));
        readings.add(new Reading(
                "streak",
                run == 0 ? Reading.NONE : text(run > 0 ? "stats.streak.won" : "stats.streak.lost", Math.abs(run)),
                text("stats.streak.counts", figures.longestRun(true), figures.longestRun(false))));
        scoring.ifPresent(rule -> readings.add(Reading.of(
                "bestScore",
                figures.bestScore(rule.lowerIsBetter()),
                Numerals::number,
                text(rule.lowerIsBetter() ? "stats.bestScore.lowest" : "stats.bestScore.highest"))));
        String best = text("stats.best.counts");
        String typical = text("stats.typical.counts");
        readings.add(Reading.of("bestTime", figures.best(Figures::seconds), Numerals::time, best));
        readings.add(Reading.of("typicalTime", figures.typical(Figures::seconds), Numerals::time, typical));
        readings.add(Reading.of("fewestMoves", figures.best(Result::moves), Numerals::number, best));
        readings.add(Reading.of("typicalMoves", figures.typical(Result::moves), Numerals::number, typical));
        scoring.ifPresent(rule -> readings.add(averageScore(figures.scores())));

        Set<Result> replays = new HashSet<>(figures.history());
        figures.counted().forEach(replays::remove);
        boolean scored = scoring.isPresent()
                || figures.history().stream().anyMatch(result -> result.score().isPresent());
        return new Report(figures, List.copyOf(readings), Set.copyOf(replays), scored);
    }

    private static Reading averageScore(IntSummaryStatistics scores) {
        return new Reading(
                "averageScore",
                scores.getCount() == 0 ? Reading.NONE : Numerals.average(scores.getAverage()),
                counted("stats.averageScore.counts", scores.getCount()));
    }
}
