package dev.cardhouse.app.window.commands;

import dev.cardhouse.app.stats.StatisticsDialog;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.dialogs.DealDialog;
import dev.cardhouse.app.window.dialogs.Gallery;
import dev.cardhouse.app.window.dialogs.HelpPages;
import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.app.window.games.RecordTransfer;
import dev.cardhouse.app.window.games.GameSwitcher;
import dev.cardhouse.app.window.session.Hinter;
import dev.cardhouse.app.window.session.Replay;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.app.window.session.UndoToWinnable;
import dev.cardhouse.app.window.session.Winnability;
import dev.cardhouse.engine.play.Finisher;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.themes.Icons;
import java.awt.event.KeyEvent;
import java.util.OptionalLong;
import javax.swing.JFrame;

/** The commands that act on the game on the table, each enabled while it can do something. */
public final class PlayCommands {
    public final UiCommand newDeal;
    public final UiCommand dealByNumber;
    public final UiCommand options;
    public final UiCommand gallery;
    public final UiCommand restart;
    public final UiCommand undo;
    public final UiCommand redo;
    public final UiCommand pause;
    public final UiCommand hint;
    public final UiCommand finish;
    public final UiCommand solution;
    public final UiCommand goBack;
    public final UiCommand review;
    public final UiCommand saveAs;
    public final UiCommand copy;
    public final UiCommand rules;
    public final UiCommand statistics;

    private final JFrame frame;
    private final AppServices services;
    private final GameSwitcher switcher;
    private final Session session;
    private final Replay replay;
    private final LatestTask finishing = new LatestTask("finish");

    public PlayCommands(
            JFrame frame,
            AppServices services,
            GameSwitcher switcher,
            RecordTransfer records,
            Session session,
            Hinter hinter,
            Replay replay,
            Winnability winnability) {
        this.frame = frame;
        this.services = services;
        this.switcher = switcher;
        this.session = session;
        this.replay = replay;
        newDeal = new UiCommand("newDeal", "&New deal", () -> switcher.deal(session.rules(), OptionalLong.empty()))
                .shortcut(KeyEvent.VK_N)
                .icon(Icons.NEW_DEAL);
        dealByNumber = new UiCommand("dealByNumber", "&Deal by number…", () -> askForDeal(true)).shortcut(KeyEvent.VK_D);
        options = new UiCommand("options", "&Options…", () -> askForDeal(false));
        gallery = new UiCommand("gallery", "&Games…", this::showGallery)
                .shortcut(KeyEvent.VK_G)
                .icon(Icons.GALLERY);
        restart = new UiCommand("restart", "Res&tart", session::restart)
                .key(KeyEvent.VK_F5)
                .icon(Icons.RESTART);
        undo = new UiCommand("undo", "&Undo", session::undo)
                .shortcut(KeyEvent.VK_Z)
                .icon(Icons.UNDO);
        redo = new UiCommand("redo", "&Redo", session::redo)
                .key(UiCommand.shortcut(KeyEvent.VK_Z, true))
                .icon(Icons.REDO);
        pause = new UiCommand("pause", "&Pause", this::togglePause).key(KeyEvent.VK_P);
        hint = new UiCommand("hint", "&Hint", hinter::ask).key(KeyEvent.VK_H).icon(Icons.HINT);
        finish = new UiCommand("finish", "&Finish", this::playToTheEnd)
                .shortcut(KeyEvent.VK_ENTER)
                .icon(Icons.FINISH);
        solution = new UiCommand("solution", "&Watch the solution", () -> replay.watchSolution(this::agreesToHelp))
                .icon(Icons.SOLUTION);
        goBack = new UiCommand("goBack", "&Back to a winnable position", new UndoToWinnable(session, winnability)::start);
        review = new UiCommand("review", "&Step through the moves", replay::open);
        saveAs = new UiCommand("saveAs", "&Save record as…", () -> records.saveAs(session)).shortcut(KeyEvent.VK_S);
        copy = new UiCommand("copy", "&Copy record", () -> records.copy(session)).shortcut(KeyEvent.VK_C);
        rules = new UiCommand("rules", "&Rules of this game", () -> HelpPages.showRules(frame, session.rules()))
                .key(KeyEvent.VK_F1)
                .icon(Icons.RULES);
        statistics = new UiCommand("statistics", "&Statistics…", this::showStatistics).icon(Icons.STATISTICS);
        session.onChange(change -> finishing.cancel());
        session.onChange(change -> enable());
        enable();
    }

    private void enable() {
        boolean won = session.play().isWon();
        boolean begun = session.play().canUndo();
        undo.setEnabled(begun);
        restart.setEnabled(begun);
        redo.setEnabled(session.play().canRedo());
        review.setEnabled(begun || session.play().canRedo());
        options.setEnabled(!session.rules().options().isEmpty());
        goBack.setEnabled(begun && !won);
        hint.setEnabled(!won);
        solution.setEnabled(!won);
    }

    private void askForDeal(boolean byNumber) {
        DealDialog.show(frame, switcher.game(), session.rules().options(), byNumber, switcher::deal);
    }

    private void showGallery() {
        Gallery.show(frame, switcher.catalog().games(), switcher.game().id(), services.preferences(), switcher::switchTo);
    }

    private void showStatistics() {
        StatisticsDialog.show(
                frame,
                services.store(),
                switcher.catalog(),
                session.rules(),
                play -> switcher.deal(play.rules(), play.deal()));
    }

    private void togglePause() {
        if (replay.isOpen()) {
            replay.run(!replay.isRunning());
        } else {
            session.pause(!session.isPaused());
        }
    }

    private void playToTheEnd() {
        Play play = session.play();
        finishing.start(() -> Finisher.moves(play.rules(), play.position()), this::finishWith);
    }

    private void finishWith(int[] moves) {
        if (moves.length > 0) {
            session.play(moves);
        }
    }

    private boolean agreesToHelp() {
        return Dialogs.confirm(
                frame,
                "Watch the solution",
                "The solver will play on from here, looking at every card, face down or not. A win will be marked as assisted.",
                "Watch");
    }
}
