package dev.cardhouse.app.store;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one sitting ended.
 *
 * @param options as a record spells them
 * @param won false if the player gave it up for another deal
 * @param time on the clock, restarts included
 * @param score as it ended, if the game was scored then
 */
public record Result(
        String id,
        Instant when,
        String gameId,
        String options,
        long deal,
        boolean won,
        Duration time,
        int moves,
        boolean assisted,
        OptionalInt score)
        implements ResultFile.Line {
    static final String COLUMNS = "id,when,game,options,deal,result,seconds,moves,assisted";

    private static final Pattern LINE =
            Pattern.compile("(" + Sitting.ID + "),([\\dTZ:-]{20}),([a-z0-9.-]+),([a-z0-9= -]*),"
                    + "([1-9]\\d{0,18}),(won|lost),(\\d{1,13}),(\\d{1,9}),(yes|no)");

    /** A result with no score. */
    public Result(
            String id,
            Instant when,
            String gameId,
            String options,
            long deal,
            boolean won,
            Duration time,
            int moves,
            boolean assisted) {
        this(id, when, gameId, options, deal, won, time, moves, assisted, OptionalInt.empty());
    }

    public Result scoring(int points) {
        return new Result(id, when, gameId, options, deal, won, time, moves, assisted, OptionalInt.of(points));
    }

    @Override
    public String toLine() {
        return String.join(
                ",",
                id,
                when.toString(),
                gameId,
                options,
                String.valueOf(deal),
                won ? "won" : "lost",
                String.valueOf(time.toSeconds()),
                String.valueOf(moves),
                assisted ? "yes" : "no");
    }

    static Optional<Result> parse(String line) {
        Matcher cells = LINE.matcher(line);
        try {
            return !cells.matches()
                    ? Optional.empty()
                    : Optional.of(new Result(
                            cells.group(1),
                            Instant.parse(cells.group(2)),
                            cells.group(3).intern(),
                            cells.group(4).intern(),
                            Long.parseLong(cells.group(5)),
                            cells.group(6).equals("won"),
                            Duration.ofSeconds(Long.parseLong(cells.group(7))),
                            Integer.parseInt(cells.group(8)),
                            cells.group(9).equals("yes")));
        } catch (DateTimeParseException | NumberFormatException e) {
            return Optional.empty();
        }
    }
}
