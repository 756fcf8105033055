package dev.cardhouse.app.window.bars;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.session.GameReview;
import dev.cardhouse.app.window.session.Replay;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.themes.Icons;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** Takes the toolbar's place while a record or a solution is stepped through, or a game is reviewed. */
public final class ReplayBar extends JToolBar {
    private final Session session;
    private final Replay replay;
    private final JButton run;
    private final Timeline slider = new Timeline();
    private final JLabel place = Plain.label("");

    public ReplayBar(Session session, Replay replay, GameReview review) {
        this.session = session;
        this.replay = replay;
        setLayout(new MigLayout("insets 0 4 0 4, gap 2, filly", "[][][][][]12[grow, fill]12[]8[]4[]8[]"));
        run = button("command.run", Icons.PLAY, () -> replay.run(!replay.isRunning()));
        add(button("command.first", Icons.FIRST, () -> goTo(0)));
        add(button("command.stepBack", Icons.STEP_BACK, session::undo));
        add(run);
        add(button("command.stepForward", Icons.STEP_FORWARD, () -> {
            replay.run(false);
            session.redo();
        }));
        add(button("command.last", Icons.LAST, () -> goTo(replay.length())));
        add(slider);
        add(place, "wmin 96, shrinkx 0");
        add(button("command.reviewGame", Icons.REVIEW, review::open));
        add(speeds());
        add(new UiCommand("command.takeOver", Icons.CLOSE, replay::close).toolButton(true));

        slider.setFocusable(false);
        slider.getAccessibleContext().setAccessibleName(text("window.replay.slider"));
        slider.addChangeListener(event -> goTo(slider.getValue()));
        replay.onChange(this::refresh);
        Runnable showReview = () -> slider.show(review.proved().orElse(null));
        review.onChange(showReview);
        showReview.run();
        session.onChange(change -> refresh());
        refresh();
    }

    private void goTo(int turn) {
        if (turn != session.play().turnCount()) {
            session.jump(session.play().atTurn(turn));
        }
    }

    private void refresh() {
        slider.getModel()
                .setRangeProperties(session.play().turnCount(), 0, 0, replay.length(), slider.getValueIsAdjusting());
        place.setText(text("window.replay.place", session.play().turnCount(), replay.length()));
        run.setIcon((replay.isRunning() ? Icons.PAUSE : Icons.PLAY).icon());
    }

    private JComboBox<String> speeds() {
        JComboBox<String> box = new JComboBox<>();
        Replay.SPEEDS.forEach(speed -> box.addItem(text("window.replay.speed." + speed)));
        box.setName("playback");
        box.setToolTipText(text("window.replay.speed"));
        box.getAccessibleContext().setAccessibleName(box.getToolTipText());
        // The keyboard stays with the table, and reaches this by plus and minus.
        box.setFocusable(false);
        Map.of('+', 1, '-', -1)
                .forEach((key, step) -> registerKeyboardAction(
                        event -> box.setSelectedIndex(
                                Math.max(0, Math.min(box.getItemCount() - 1, box.getSelectedIndex() + step))),
                        KeyStroke.getKeyStroke(key.charValue()),
                        WHEN_IN_FOCUSED_WINDOW));
        box.setSelectedIndex(Replay.SPEEDS.indexOf(replay.speed()));
        box.addActionListener(event -> replay.setSpeed(Replay.SPEEDS.get(box.getSelectedIndex())));
        return box;
    }

    private static JButton button(String key, Icons icon, Runnable action) {
        return new UiCommand(key, icon, action).toolButton(false);
    }
}
