package dev.cardhouse.app.window.session;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.solve.Solution;
import dev.cardhouse.engine.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Timer;

/**
 * Watching moves play themselves: a record's, or a solution's. Either is simply the game's redo history, so taking over
 * is just making a move.
 */
public final class Replay {
    private static final Duration THINKING = Duration.ofSeconds(20);
    private static final int LEAST_PAUSE = 250;
    private static final int PAUSE_AT_NORMAL_SPEED = 400;

    private final Session session;
    private final Preferences preferences;
    private final LatestTask task = new LatestTask("solution");
    private final Timer timer = new Timer(0, event -> step());
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean open;
    private int length;

    public Replay(Session session, Preferences preferences) {
        this.session = session;
        this.preferences = preferences;
        session.onChange(change -> {
            task.cancel();
            if (change.isAnotherGame() || change.kind() == Change.Kind.MOVED) {
                close();
            } else if (change.kind() != Change.Kind.REDONE || !change.after().canRedo()) {
                run(false);
            }
        });
        session.onClock(() -> {
            if (session.isPaused()) {
                run(false);
            }
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public boolean isOpen() {
        return open;
    }

    public boolean isRunning() {
        return timer.isRunning();
    }

    /** How many turns there are to step through. */
    public int length() {
        return length;
    }

    /** Shows the controls for the moves that the game already has. */
    public void open() {
        open = true;
        length = session.play().turnCount() + session.play().undoneTurns().size();
        run(false);
    }

    public void close() {
        task.cancel();
        open = false;
        run(false);
    }

    public void run(boolean on) {
        timer.setDelay(
                LEAST_PAUSE + (int) (PAUSE_AT_NORMAL_SPEED * preferences.speed().pace()));
        timer.setInitialDelay(LEAST_PAUSE);
        if (on && session.play().canRedo()) {
            timer.start();
        } else {
            timer.stop();
        }
        listeners.forEach(Runnable::run);
    }

    /** Looks for a win from here and plays it, once the player agrees to have the game marked as assisted. */
    public void watchSolution(BooleanSupplier agrees) {
        if (!agrees.getAsBoolean()) {
            return;
        }
        // Only now, since another game may have come to the table behind the question.
        Play play = session.play();
        session.say("Looking for a solution…");
        task.start(
                () -> Solver.of(play.rules()).solve(play.position(), Budgets.of(THINKING)),
                solution -> show(play, solution));
    }

    private void show(Play play, Solution solution) {
        switch (solution.verdict()) {
            case WINNABLE -> {
                Play solved = play;
                for (int move : solution.moves()) {
                    solved = solved.then(move);
                }
                session.assist();
                session.jump(solved.atTurn(play.turnCount()));
                session.say("Found a win in " + Words.count(solution.moves().length, "move") + ".");
                open();
                run(true);
            }
            case UNWINNABLE -> {
                session.assist();
                session.refuse("The game cannot be won from here, even knowing every card.");
            }
            case UNKNOWN -> session.refuse("No solution was found in time. There may still be one.");
        }
    }

    private void step() {
        session.redo();
    }
}
