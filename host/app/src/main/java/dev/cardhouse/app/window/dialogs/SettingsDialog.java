package dev.cardhouse.app.window.dialogs;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Preferences.Setting;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import dev.cardhouse.themes.Theme;
import dev.cardhouse.themes.WindowTheme;
import java.awt.Window;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The look of the table and the help that it gives. Each choice shows at once, on the table behind. */
public final class SettingsDialog {
    private static final String KEY = "dialog.settings.";

    private final Preferences preferences;
    private final JPanel panel = new JPanel(new MigLayout("insets dialog, wrap 2, gap 14 6", "[][grow, fill]"));

    private SettingsDialog(Preferences preferences) {
        this.preferences = preferences;
        panel.add(Plain.label(text("dialog.settings.look"), "h3"), "span");
        choice(Setting.DECK, "themes.", Deck.all().stream().map(Theme::id).toList());
        choice(Setting.SURFACE, "themes.", Surface.all().stream().map(Theme::id).toList());
        choice(
                Setting.THEME,
                "themes.",
                WindowTheme.all().stream().map(Theme::id).toList());
        choice(Setting.ANIMATION, KEY, List.of("slow", "normal", "fast", "off"));
        panel.add(Plain.label(text("dialog.settings.play"), "h3"), "span, gaptop 14");
        tick(Setting.AUTO_FOUNDATION);
        tick(Setting.CARRY_RUNS);
        tick(Setting.WINNABLE_ONLY);
        tick(Setting.SHOW_WINNABILITY);
    }

    public static void show(Window owner, Preferences preferences) {
        JPanel panel = new SettingsDialog(preferences).panel;
        JButton close = Dialogs.closer("close", text("command.close"));
        panel.add(close, "span, right, grow 0, gaptop 12");
        JDialog dialog = Dialogs.create(owner, "settingsDialog", text("dialog.settings"), panel, true);
        dialog.getRootPane().setDefaultButton(close);
        dialog.setVisible(true);
    }

    /** Each value's name is the message with the prefix, the setting's key and the value. */
    private void choice(Setting which, String prefix, List<String> values) {
        JComboBox<String> box = new JComboBox<>();
        values.forEach(value -> box.addItem(text(prefix + which.key + "." + value)));
        box.setName(which.key);
        box.setSelectedIndex(values.indexOf(preferences.oneOf(which, values)));
        box.addActionListener(event -> preferences.set(which, values.get(box.getSelectedIndex())));
        JLabel label = Plain.label(text(KEY + which.key));
        label.setLabelFor(box);
        panel.add(label);
        panel.add(box);
    }

    private void tick(Setting which) {
        JCheckBox box = new JCheckBox(text(KEY + which.key), preferences.isOn(which));
        String detail = text(KEY + which.key + ".detail");
        box.setName(which.key);
        box.getAccessibleContext().setAccessibleDescription(detail);
        box.addActionListener(event -> preferences.set(which, box.isSelected() ? "on" : "off"));
        panel.add(box, "span, gapbottom 0");
        panel.add(Plain.label(detail, "small"), "span, gap 22 0 0 4");
    }
}
