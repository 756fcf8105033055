package dev.cardhouse.app.window;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.themes.Icons;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Stands in for the table while no game is installed. */
final class NoGamesPanel {
    private NoGamesPanel() {}

    static JPanel panel(Path folder, UiCommand plugins) {
        JTextField path = new JTextField(folder.toString());
        path.setName("pluginsFolder");
        path.setEditable(false);
        path.setHorizontalAlignment(JTextField.CENTER);
        path.getAccessibleContext().setAccessibleName(text("window.noGames.folder"));
        JPanel panel = new JPanel(new MigLayout("wrap, align center center, gap 10", "[center]"));
        panel.setName("noGames");
        panel.add(new JLabel(Icons.PLUGINS.icon(56)));
        panel.add(Plain.label(text("window.noGames"), "h1"));
        panel.add(Plain.label(text("window.noGames.how")));
        panel.add(path, "w 200:pref+40");
        panel.add(new JButton(plugins), "gaptop 10");
        return panel;
    }
}
