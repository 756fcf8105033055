package dev.cardhouse.app.store;

import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.GameRecord;
import dev.cardhouse.engine.record.RecordWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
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

    /**
     * What every state of a sitting shares, from when it is dealt or read.
     *
     * @param deal the number that it was dealt under, which counts even if an upgrade changes what that lays out
     * @param reading tells two readings of one id apart, such as a kept file and the save that went on from it
     * @param recorded the moves that a record brought, which are not the player's to lose
     */
    private record Origin(String id, OptionalLong deal, Object reading, List<Integer> recorded) {}

    private final Origin origin;
    private final Stage stage;
    private final Play play;
    private final Duration clock;
    private final Duration earlier;
    private final boolean assisted;

    private Sitting(Origin origin, Stage stage, Play play, Duration clock, Duration earlier, boolean assisted) {
        this.origin = origin;
        this.stage = stage;
        this.play = play;
        this.clock = clock;
        this.earlier = earlier;
        this.assisted = assisted;
    }

    /** A new deal. It counts only if it is a numbered one that starts from its opening. */
    public static Sitting begin(Play play) {
        boolean fresh = play.deal().isPresent() && !play.canUndo() && !play.canRedo();
        return start(play, fresh ? Stage.DEALT : Stage.OPENED, List.of());
    }

    /** A game from a record. */
    public static Sitting opened(Play play) {
        return start(play, Stage.OPENED, allMoves(play));
    }

    private static Sitting start(Play play, Stage stage, List<Integer> recorded) {
        String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        Origin origin = new Origin(id, play.deal(), new Object(), recorded);
        return new Sitting(origin, stage, play, Duration.ZERO, Duration.ZERO, false);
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
        return new Sitting(origin, reached, next, clock, earlier, assisted);
    }

    /** If the clock is set back, as by a restart, the time taken off still counts in the statistics. */
    public Sitting withClock(Duration shown) {
        Duration takenOff = shown.compareTo(clock) < 0 ? clock.minus(shown) : Duration.ZERO;
        return new Sitting(origin, stage, play, shown, earlier.plus(takenOff), assisted);
    }

    public Sitting assist() {
        return new Sitting(origin, stage, play, clock, earlier, true);
    }

    public String gameName() {
        return play.rules().info().name();
    }

    String gameId() {
        return play.rules().info().id();
    }

    /** Whether replacing it would lose the player anything. */
    public boolean isWorthKeeping() {
        return (play.canUndo() || play.canRedo())
                && !play.isWon()
                && !allMoves(play).equals(origin.recorded());
    }

    /** Whether the two are states of one game on the table, which only the player's own moves and undos set apart. */
    boolean continues(Sitting other) {
        return origin.reading() == other.origin.reading();
    }

    /** Whether saving the other in its place would lose the player anything. */
    boolean wouldBeLostTo(Sitting other) {
        if (continues(other) || !isWorthKeeping()) {
            return false;
        }
        return (isAtStake() && !origin.id().equals(other.origin.id()))
                || !play.start().equals(other.play.start())
                || !allMoves(play).equals(allMoves(other.play));
    }

    /** Those that can be redone too. */
    private static List<Integer> allMoves(Play play) {
        return Arrays.stream(play.atTurn(Integer.MAX_VALUE).moves()).boxed().toList();
    }

    Optional<Result> win(Instant now) {
        return stage == Stage.WON && play.isWon() ? result(true, now) : Optional.empty();
    }

    Optional<Result> loss(Instant now) {
        return isAtStake() ? result(false, now) : Optional.empty();
    }

    private Optional<Result> result(boolean won, Instant now) {
        return origin.deal().stream()
                .mapToObj(deal -> new Result(
                        origin.id(),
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
                origin.deal(),
                Map.of(
                        "id", origin.id(),
                        "stage", stage.name().toLowerCase(Locale.ROOT),
                        "clock", seconds(clock),
                        "earlier", seconds(earlier),
                        "assisted", assisted ? "yes" : "no",
                        "made", String.valueOf(play.moveCount())));
    }

    /** Nothing if the notes are missing or do not match the moves, as in a file that was cut short. */
    static Optional<Sitting> saved(GameRecord record) {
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
                    new Origin(id, record.deal(), new Object(), List.of()),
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
