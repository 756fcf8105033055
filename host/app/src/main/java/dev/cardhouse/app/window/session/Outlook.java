package dev.cardhouse.app.window.session;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps track of whether the game can still be won, for a player who has asked to be told. */
public final class Outlook {
    /** What is known of the position on the table. */
    public enum State {
        OFF,
        THINKING,
        WINNABLE,
        UNWINNABLE,
        UNKNOWN
    }

    private static final Budget EACH_POSITION = Budgets.of(Duration.ofSeconds(5));
    private static final Budget LOOKING_BACK = Budgets.of(Duration.ofSeconds(1));

    private final Session session;
    private final Preferences preferences;
    private final Errand errand = new Errand("outlook");
    private final List<Runnable> listeners = new ArrayList<>();
    private final Set<Position> winnable = new HashSet<>();
    private State state = State.OFF;

    public Outlook(Session session, Preferences preferences) {
        this.session = session;
        this.preferences = preferences;
        session.onChange(change -> {
            if (change.isAnotherGame()) {
                winnable.clear();
            }
            look();
        });
        preferences.onChange(() -> {
            if (preferences.isOn(Preferences.Switch.OUTLOOK) == (state == State.OFF)) {
                look();
            }
        });
        look();
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public State state() {
        return state;
    }

    /** Undoes to the last position that is known to be winnable, first searching the ones that were passed too quickly. */
    public void goBack() {
        Play play = session.play();
        Set<Position> known = Set.copyOf(winnable);
        session.say("Looking for the last winnable position…");
        errand.start(() -> lastWinnable(play, known), turn -> {
            if (turn < 0) {
                session.say("No earlier position of this deal is known to be winnable.");
            } else {
                Play back = play.atTurn(turn);
                winnable.add(back.position());
                session.assist();
                session.jump(back);
                session.say("Went back " + Words.count(play.moveCount() - (long) back.moveCount(), "move")
                        + ", to a position that can be won.");
            }
        });
    }

    public void stop() {
        errand.cancel();
    }

    /** Every position before a winnable one is winnable too, so the last can be found by halving. */
    private static int lastWinnable(Play play, Set<Position> known) {
        Play back = play;
        while (back.canUndo() && !known.contains(back.position())) {
            back = back.undo();
        }
        int good = known.contains(back.position()) ? back.turnCount() : -1;
        int bad = play.turnCount();
        Solver solver = Solver.of(play.rules());
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            if (solver.solve(play.atTurn(middle).position(), LOOKING_BACK).verdict() == Verdict.WINNABLE) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return good;
    }

    private void look() {
        errand.cancel();
        Play play = session.play();
        if (!preferences.isOn(Preferences.Switch.OUTLOOK) || play.isWon()) {
            show(State.OFF);
        } else if (winnable.contains(play.position())) {
            show(State.WINNABLE);
        } else {
            show(State.THINKING);
            errand.start(
                    () -> Solver.of(play.rules())
                            .solve(play.position(), EACH_POSITION)
                            .verdict(),
                    this::learn);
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
        show(
                switch (verdict) {
                    case WINNABLE -> State.WINNABLE;
                    case UNWINNABLE -> State.UNWINNABLE;
                    case UNKNOWN -> State.UNKNOWN;
                });
    }

    private void show(State next) {
        state = next;
        listeners.forEach(Runnable::run);
    }
}
