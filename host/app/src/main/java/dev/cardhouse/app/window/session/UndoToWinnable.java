package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.review.ProvedTurns;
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
        session.onClose(task::cancel);
    }

    public void start() {
        Play play = session.play();
        Set<Position> known = winnability.knownWinnable();
        session.sayWorking(text("window.goBack.looking"));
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

    private static int lastWinnable(Play play, Set<Position> known) {
        Play back = play;
        while (back.canUndo() && !known.contains(back.position())) {
            back = back.undo();
        }
        Solver solver = Solver.of(play.rules());
        return ProvedTurns.none(play.turnCount())
                .with(back.turnCount(), known.contains(back.position()) ? Verdict.WINNABLE : Verdict.UNKNOWN)
                .seekLastWinnable(
                        turn -> solver.solve(play.atTurn(turn).position(), EACH_POSITION)
                                .verdict(),
                        soFar -> {})
                .lastWinnable();
    }
}
