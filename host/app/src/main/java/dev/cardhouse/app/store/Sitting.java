package dev.cardhouse.app.store;

import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.GameRecord;
import dev.cardhouse.engine.record.RecordWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One go at one deal, through any number of undos, restarts and runs of the app. It adds at most one result to the
 * statistics, under its id. Immutable.
 */
public final class Sitting {
    /** It only ever moves forward, whatever is undone. */
    private enum Stage {
        /** No move was ever made, so leaving is no loss. */
        DEALT,
        PLAYED,
        WON,
        /** From a record, which may have been one move from a win: it never counts. */
        OPENED
    }

    static final String ID = "[0-9a-f]{16}";

    private final String id;
    private final Stage stage;
    private final Play play;
    private final Duration clock;
    private final Duration earlier;
    private final boolean assisted;

    private Sitting(String id, Stage stage, Play play, Duration clock, Duration earlier, boolean assisted) {
        this.id = id;
        this.stage = stage;
        this.play = play;
        this.clock = clock;
        this.earlier = earlier;
        this.assisted = assisted;
    }

    /** A new deal. It counts only if it is a numbered one that starts from its opening. */
    public static Sitting begin(Play play) {
        boolean fresh = play.deal().isPresent() && !play.canUndo() && !play.canRedo();
        return start(play, fresh ? Stage.DEALT : Stage.OPENED);
    }

    /** A game from a record. */
    public static Sitting opened(Play play) {
        return start(play, Stage.OPENED);
    }

    private static Sitting start(Play play, Stage stage) {
        String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return new Sitting(id, stage, play, Duration.ZERO, Duration.ZERO, false);
    }

    public Play play() {
        return play;
    }

    public Duration clock() {
        return clock;
    }

    /** The clock, and all that restarts took off it. */
    public Duration timeSpent() {
        return clock.plus(earlier);
    }

    /** Whether a hint or the solver was ever used. Undoing does not take that back. */
    public boolean assisted() {
        return assisted;
    }

    /** Whether giving it up for another deal would count as a loss. */
    public boolean isAtStake() {
        return stage == Stage.PLAYED;
    }

    /** The same sitting after a move, an undo, a redo or a restart. */
    public Sitting withPlay(Play next) {
        Stage reached = stage;
        if (stage == Stage.DEALT || stage == Stage.PLAYED) {
            reached = next.isWon() ? Stage.WON : next.canUndo() ? Stage.PLAYED : stage;
        }
        return new Sitting(id, reached, next, clock, earlier, assisted);
    }

    /** If the clock is set back, as by a restart, the time taken off still counts in the statistics. */
    public Sitting withClock(Duration shown) {
        Duration takenOff = shown.compareTo(clock) < 0 ? clock.minus(shown) : Duration.ZERO;
        return new Sitting(id, stage, play, shown, earlier.plus(takenOff), assisted);
    }

    public Sitting assist() {
        return new Sitting(id, stage, play, clock, earlier, true);
    }

    String id() {
        return id;
    }

    String gameId() {
        return play.rules().info().id();
    }

    /** Whether replacing it would lose the player anything. */
    public boolean isWorthKeeping() {
        return (play.canUndo() || play.canRedo()) && !play.isWon();
    }

    Optional<Result> win(Instant now) {
        return stage == Stage.WON && play.isWon() ? result(true, now) : Optional.empty();
    }

    Optional<Result> loss(Instant now) {
        return isAtStake() ? result(false, now) : Optional.empty();
    }

    private Optional<Result> result(boolean won, Instant now) {
        return play.deal().stream()
                .mapToObj(deal -> new Result(
                        id,
                        now.truncatedTo(ChronoUnit.SECONDS),
                        gameId(),
                        play.rules().optionText(),
                        deal,
                        won,
                        timeSpent().truncatedTo(ChronoUnit.SECONDS),
                        play.moveCount(),
                        assisted))
                .findFirst();
    }

    String toRecord() {
        return RecordWriter.writeSave(
                play,
                Map.of(
                        "id", id,
                        "stage", stage.name().toLowerCase(Locale.ROOT),
                        "clock", seconds(clock),
                        "earlier", seconds(earlier),
                        "assisted", assisted ? "yes" : "no",
                        "made", String.valueOf(play.moveCount())));
    }

    /** Nothing if the notes are missing or do not match the moves, as in a file that was cut short. */
    static Optional<Sitting> of(GameRecord record) {
        Map<String, String> notes = record.sitting();
        String id = notes.getOrDefault("id", "");
        String assisted = notes.getOrDefault("assisted", "");
        if (!id.matches(ID)
                || !assisted.matches("yes|no")
                || !String.valueOf(record.play().moveCount()).equals(notes.get("made"))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Sitting(
                    id,
                    Stage.valueOf(notes.getOrDefault("stage", "").toUpperCase(Locale.ROOT)),
                    record.play(),
                    duration(notes.getOrDefault("clock", "")),
                    duration(notes.getOrDefault("earlier", "0")),
                    assisted.equals("yes")));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    private static Duration duration(String seconds) {
        if (!seconds.matches("\\d{1,12}(\\.\\d{1,3})?")) {
            throw new IllegalArgumentException(seconds);
        }
        return Duration.ofMillis(new BigDecimal(seconds).movePointRight(3).longValue());
    }
}
