package dev.cardhouse.app.window.session;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** Keeps track of whether the game can still be won, for a player who has asked to be told. */
public final class Winnability extends Notifier {
    /** What is known of the position on the table: nothing yet, or a verdict. */
    public enum State {
        OFF,
        THINKING,
        WINNABLE,
        UNWINNABLE,
        UNKNOWN
    }

    private static final Budget EACH_POSITION = Budgets.of(Duration.ofSeconds(5));

    private final Session session;
    private final LatestTask task = new LatestTask("outlook");

    private final Set<Position> winnable = new HashSet<>();
    private State state = State.OFF;

    public Winnability(Session session) {
        this.session = session;
        session.onChange(change -> {
            if (change.isAnotherGame()) {
                winnable.clear();
            }
            look();
        });
        session.onClose(task::cancel);
        session.preferences().onChange(() -> {
            if (session.preferences().isOn(Preferences.Setting.SHOW_WINNABILITY) == (state == State.OFF)) {
                look();
            }
        });
        look();
    }

    public State state() {
        return state;
    }

    Set<Position> knownWinnable() {
        return Set.copyOf(winnable);
    }

    private void look() {
        task.cancel();
        Play play = session.play();
        if (!session.preferences().isOn(Preferences.Setting.SHOW_WINNABILITY) || play.isWon()) {
            show(State.OFF);
        } else if (winnable.contains(play.position())) {
            show(State.WINNABLE);
        } else {
            show(State.THINKING);
            task.start(
                    () -> Solver.of(play.rules())
                            .solve(play.position(), EACH_POSITION)
                            .verdict(),
                    this::learn,
                    () -> show(State.UNKNOWN));
        }
    }

    private void learn(Verdict verdict) {
        if (verdict == Verdict.WINNABLE) {
            winnable.add(session.position());
        }
        // A verdict on the opening tells no more than a winnable deal does.
        if (verdict != Verdict.UNKNOWN && session.play().canUndo()) {
            session.assist();
        }
        show(State.valueOf(verdict.name()));
    }

    private void show(State next) {
        state = next;
        changed();
    }
}
