package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import java.time.Duration;
import java.util.Set;

/** Undoes to the last position that is known to be winnable, first searching the ones that were passed too quickly. */
public final class UndoToWinnable {
    private static final Budget EACH_POSITION = Budgets.of(Duration.ofSeconds(1));

    private final Session session;
    private final Winnability winnability;
    private final LatestTask task = new LatestTask("retreat");

    public UndoToWinnable(Session session, Winnability winnability) {
        this.session = session;
        this.winnability = winnability;
        session.onChange(change -> task.cancel());
    }

    public void start() {
        Play play = session.play();
        Set<Position> known = winnability.knownWinnable();
        session.say(text("window.goBack.looking"));
        task.start(() -> lastWinnable(play, known), turn -> arrive(play, turn), () -> session.say(""));
    }

    private void arrive(Play play, int turn) {
        if (turn < 0) {
            session.say(text("window.goBack.none"));
            return;
        }
        session.assist();
        if (turn == play.turnCount()) {
            session.say(text("window.goBack.here"));
        } else {
            Play back = play.atTurn(turn);
            session.jump(back);
            session.say(counted("window.goBack.went", play.moveCount() - (long) back.moveCount()));
        }
    }

    /** Every position before a winnable one is winnable too, so the last can be found by halving. */
    private static int lastWinnable(Play play, Set<Position> known) {
        Play back = play;
        while (back.canUndo() && !known.contains(back.position())) {
            back = back.undo();
        }
        int good = known.contains(back.position()) ? back.turnCount() : -1;
        int bad = play.turnCount() + 1;
        Solver solver = Solver.of(play.rules());
        // The present position goes first, as a hard one on the way to it would hide that it is sound.
        for (int turn = play.turnCount(); bad - good > 1; turn = (good + bad) / 2) {
            if (solver.solve(play.atTurn(turn).position(), EACH_POSITION).verdict() == Verdict.WINNABLE) {
                good = turn;
            } else {
                bad = turn;
            }
        }
        return good;
    }
}
