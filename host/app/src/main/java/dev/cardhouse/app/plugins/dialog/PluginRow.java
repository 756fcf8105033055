package dev.cardhouse.app.plugins.dialog;

import com.formdev.flatlaf.util.ColorFunctions;
import dev.cardhouse.app.plugins.PluginStatus;
import dev.cardhouse.app.ui.Plain;
import java.awt.Color;
import java.awt.Component;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;

/** Draws one plugin in the list: its name, version, author and state. */
final class PluginRow implements ListCellRenderer<PluginStatus> {
    private final JPanel row = new JPanel(new MigLayout("insets 8 14 8 14, gapy 1, fillx", "[grow][]"));
    private final JLabel title = Plain.label("", "semibold");
    private final JLabel byline = Plain.label("", "small");
    private final StateBadge badge = new StateBadge();

    PluginRow() {
        row.add(title, "growx, wmin 10");
        row.add(badge, "spany 2, aligny center, wrap");
        row.add(byline, "growx, wmin 10");
    }

    /** The theme's text colour, a little fainter but still easy to read. */
    static Color muted(Color text, Color background) {
        return ColorFunctions.mix(text, background, 0.72f);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends PluginStatus> list, PluginStatus plugin, int index, boolean selected, boolean focused) {
        Color back = selected ? list.getSelectionBackground() : list.getBackground();
        Color text = selected ? list.getSelectionForeground() : list.getForeground();
        row.setBackground(back);
        title.setForeground(text);
        byline.setForeground(selected ? text : muted(text, back));
        title.setText(plugin.title());
        String author = plugin.author().isEmpty() ? "" : " · " + plugin.author();
        byline.setText(plugin.version().isEmpty() ? "Not read as a plugin" : plugin.version() + author);
        badge.show(plugin.state());
        row.getAccessibleContext().setAccessibleName(plugin.title() + ", " + byline.getText() + ", " + badge.getText());
        return row;
    }
}
