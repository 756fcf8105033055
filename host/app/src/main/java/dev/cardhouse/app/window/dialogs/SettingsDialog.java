package dev.cardhouse.app.window.dialogs;

import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Preferences.Speed;
import dev.cardhouse.app.window.session.Preferences.Switch;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import dev.cardhouse.themes.WindowTheme;
import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The look of the table and the help that it gives. Each choice shows at once, on the table behind. */
public final class SettingsDialog {
    private final Preferences preferences;
    private final JPanel panel = new JPanel(new MigLayout("insets dialog, wrap 2, gap 14 6", "[][grow, fill]"));

    private SettingsDialog(Preferences preferences) {
        this.preferences = preferences;
        panel.add(Plain.label("Look", "h3"), "span");
        choice("Cards", Deck.all(), Deck::name, preferences.deck(), preferences::set);
        choice("Table", Surface.all(), Surface::name, preferences.surface(), preferences::set);
        choice("Window", WindowTheme.all(), WindowTheme::name, preferences.theme(), preferences::set);
        choice(
                "Animation",
                List.of(Speed.values()),
                speed -> Words.capitalised(speed.id()),
                preferences.speed(),
                preferences::set);
        panel.add(Plain.label("Play", "h3"), "span, gaptop 14");
        tick(Switch.AUTO_FOUNDATION, "Send cards to the foundations", "Only those that can never be needed again.");
        tick(Switch.CARRY_RUNS, "Drag whole runs", "Where cards move singly, the moves in between are played for you.");
        tick(Switch.WINNABLE_ONLY, "Deal only games that can be won", "With perfect play, knowing every card.");
        tick(
                Switch.OUTLOOK,
                "Show whether the game can still be won",
                "Uses the hidden cards. Wins count as assisted.");
    }

    public static void show(Window owner, Preferences preferences) {
        JPanel panel = new SettingsDialog(preferences).panel;
        JButton close = new JButton("Close");
        close.setName("close");
        panel.add(close, "span, right, grow 0, gaptop 12");
        JDialog dialog = Dialogs.create(owner, "settingsDialog", "Settings", panel, true);
        dialog.getRootPane().setDefaultButton(close);
        close.addActionListener(event -> dialog.dispose());
        dialog.setVisible(true);
    }

    private <T> void choice(String text, List<T> values, Function<T, String> name, T current, Consumer<T> choose) {
        JComboBox<String> box = new JComboBox<>(values.stream().map(name).toArray(String[]::new));
        box.setName(text);
        box.setSelectedIndex(values.indexOf(current));
        box.addActionListener(event -> choose.accept(values.get(box.getSelectedIndex())));
        JLabel label = Plain.label(text);
        label.setLabelFor(box);
        panel.add(label);
        panel.add(box);
    }

    private void tick(Switch which, String text, String detail) {
        JCheckBox box = new JCheckBox(text, preferences.isOn(which));
        box.setName(which.key());
        box.getAccessibleContext().setAccessibleDescription(detail);
        box.addActionListener(event -> preferences.set(which, box.isSelected()));
        panel.add(box, "span, gapbottom 0");
        panel.add(Plain.label(detail, "small"), "span, gap 22 0 0 4");
    }
}
