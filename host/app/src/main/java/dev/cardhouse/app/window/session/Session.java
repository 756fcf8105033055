package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.engine.advice.SafeMoves;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.play.Gestures;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The game on the table. Every change to it passes through here, on the event thread, and is saved. */
public final class Session {
    private final Preferences preferences;
    private final Consumer<Sitting> saver;
    private final Clock clock = new Clock();
    private final List<Consumer<Change>> changeListeners = new ArrayList<>();
    private final List<Consumer<StatusMessage>> messageListeners = new ArrayList<>();

    private Sitting sitting;
    private boolean begun;
    private boolean paused;
    private boolean minimised;
    private boolean stuck;

    /** The saver must not block. */
    public Session(Sitting first, Preferences preferences, Consumer<Sitting> saver) {
        this.preferences = preferences;
        this.saver = saver;
        sitting = first;
        clock.reset(first.clock());
    }

    /** Listeners are called in no promised order, so each must read the game from here and not from another. */
    public void onChange(Consumer<Change> listener) {
        changeListeners.add(listener);
    }

    public void onMessage(Consumer<StatusMessage> listener) {
        messageListeners.add(listener);
    }

    public Sitting sitting() {
        return sitting.withClock(clock.elapsed());
    }

    public Play play() {
        return sitting.play();
    }

    public Rules rules() {
        return play().rules();
    }

    public Position position() {
        return play().position();
    }

    public Gestures gestures() {
        return new Gestures(rules(), position(), preferences.isOn(Preferences.Setting.CARRY_RUNS));
    }

    public Preferences preferences() {
        return preferences;
    }

    public Clock clock() {
        return clock;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Whether the player has been told that no useful move is left. */
    public boolean isStuck() {
        return stuck;
    }

    public void setStuck(boolean on) {
        stuck = on;
    }

    /** Puts another game on the table. Its clock waits for the first move. */
    public void seat(Sitting next) {
        Play before = play();
        sitting = next;
        clock.reset(next.clock());
        begun = false;
        paused = false;
        boolean opening = !play().canUndo() && !play().canRedo();
        announce(new Change(opening ? Change.Kind.DEALT : Change.Kind.SEATED, before, play()), "");
    }

    /** Makes legal moves as one turn, with any foundation moves that they leave harmless. No moves make no turn. */
    public void play(int... moves) {
        if (moves.length == 0) {
            return;
        }
        Play after = play().then(withSafeMoves(moves));
        change(Change.Kind.MOVED, after, lastTurn(after));
    }

    public void undo() {
        if (play().canUndo()) {
            change(Change.Kind.UNDONE, play().undo(), text("window.undone", lastTurn(play())));
        }
    }

    public void redo() {
        if (play().canRedo()) {
            change(Change.Kind.REDONE, play().redo(), lastTurn(play().redo()));
        }
    }

    /** Goes back to the deal and sets the clock to nought. The moves can still be redone. */
    public void restart() {
        sitting = sitting().withClock(Duration.ZERO);
        clock.reset(Duration.ZERO);
        jump(play().atTurn(0));
        begun = false;
        windClock();
        say(text("window.restarted"));
    }

    /** Goes to another point of this same game, with whatever history comes with it. */
    public void jump(Play to) {
        change(Change.Kind.JUMPED, to, "");
    }

    /** Notes, for good, that this game has had help. */
    public void assist() {
        if (!sitting.assisted()) {
            sitting = sitting.assist();
            save();
        }
    }

    public void pause(boolean on) {
        paused = on;
        windClock();
        save();
    }

    public void minimise(boolean on) {
        minimised = on;
        windClock();
        save();
    }

    public void save() {
        saver.accept(sitting());
    }

    public void say(String text) {
        messageListeners.forEach(listener -> listener.accept(new StatusMessage(text, StatusMessage.Kind.NEWS)));
    }

    public void advise(String hint) {
        messageListeners.forEach(listener -> listener.accept(new StatusMessage(hint, StatusMessage.Kind.HINT)));
    }

    public void refuse(String rule) {
        messageListeners.forEach(listener -> listener.accept(new StatusMessage(rule, StatusMessage.Kind.REFUSAL)));
    }

    private int[] withSafeMoves(int[] moves) {
        // A card that the player has just fetched from a foundation must not jump straight back.
        boolean tookBack = moves[0] != Moves.DRAW && Bits.has(rules().goal().foundations(), Moves.from(moves[0]));
        if (tookBack || !preferences.isOn(Preferences.Setting.AUTO_FOUNDATION)) {
            return moves;
        }
        MoveList turn = new MoveList();
        Arrays.stream(moves).forEach(turn::add);
        SafeMoves safe = SafeMoves.of(rules());
        Position reached = play().then(moves).position();
        for (OptionalInt next = safe.next(reached); next.isPresent(); next = safe.next(reached)) {
            turn.add(next.getAsInt());
            reached = rules().after(reached, next.getAsInt());
        }
        return turn.toArray();
    }

    private static String lastTurn(Play play) {
        return Narration.turn(play.rules(), play.lastSteps());
    }

    private void change(Change.Kind kind, Play after, String words) {
        Play before = play();
        sitting = sitting.withPlay(after);
        begun = true;
        paused = false;
        announce(new Change(kind, before, after), words);
    }

    private void announce(Change change, String words) {
        windClock();
        save();
        say(words);
        changeListeners.forEach(listener -> listener.accept(change));
    }

    private void windClock() {
        clock.run(begun && !paused && !minimised && !play().isWon());
    }
}
