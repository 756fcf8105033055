package dev.cardhouse.app.plugins.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.plugins.PluginStatus;
import dev.cardhouse.app.plugins.PluginStatus.State;
import dev.cardhouse.app.plugins.Problem;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.themes.Icons;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** All that is known of one plugin. It is as wide as its scroll pane, so that its text wraps. */
final class PluginDetails extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1;

    PluginDetails() {
        super(new MigLayout("insets 18 22 12 22, fillx, wrap 2, gapy 6", "[]16[grow, fill]"));
        setName("details");
    }

    void showNone(Path folder) {
        removeAll();
        add(Plain.label("No plugins yet", "h2"), "span");
        paragraph("Every game is a plugin. Drop a jar on this window, or copy it into " + folder + ".");
        revalidate();
        repaint();
    }

    void show(PluginStatus plugin) {
        removeAll();
        add(Plain.label(plugin.title(), "h2"), "span, growx, wmin 10");
        if (!plugin.description().isEmpty()) {
            paragraph(plugin.description());
        }
        if (plugin.state() == State.ARRIVING) {
            paragraph("Waiting for the file to finish copying.");
        }
        plugin.problem().ifPresent(problem -> add(callout(problem, plugin.state()), "span, growx, wmin 10, gaptop 6"));
        add(new JSeparator(), "span, growx, gaptop 8, gapbottom 6");
        fact(plugin.games().size() == 1 ? "Game" : "Games", String.join(", ", plugin.games()));
        fact("Version", plugin.version());
        fact("Author", plugin.author());
        fact("Plugin id", plugin.id());
        fact("File", plugin.fileName());
        fact(
                "Folder",
                plugin.bundled()
                        ? "The installation's"
                        : String.valueOf(plugin.jar().getParent()));
        revalidate();
        repaint();
    }

    private void paragraph(String text) {
        add(Plain.paragraph(text), "span, growx, wmin 10");
    }

    private void fact(String name, String value) {
        if (!value.isEmpty()) {
            JLabel label = Plain.label(name);
            label.putClientProperty(FlatClientProperties.STYLE, PluginRow.MUTED);
            add(label, "aligny top");
            add(Plain.paragraph(value), "wmin 10");
        }
    }

    private static JPanel callout(Problem problem, State state) {
        State tone = state == State.FAILED ? state : State.SUPERSEDED;
        JPanel callout = new JPanel(new MigLayout("insets 12 14 12 14, fillx, gapy 6", "[]10[grow, fill]"));
        callout.putClientProperty(FlatClientProperties.STYLE, "arc: 12");
        callout.setBackground(StateBadge.tint(tone));
        JLabel icon = new JLabel((state == State.FAILED ? Icons.WARNING : Icons.INFO).icon());
        icon.setForeground(StateBadge.colour(tone));
        JTextArea cause = Plain.paragraph(problem.cause());
        cause.setName("cause");
        cause.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        JTextArea remedy = Plain.paragraph(problem.remedy());
        remedy.setName("remedy");
        callout.add(icon, "spany 2, aligny top");
        callout.add(cause, "wmin 10, wrap");
        callout.add(remedy, "wmin 10");
        return callout;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(480, 400));
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(16);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
