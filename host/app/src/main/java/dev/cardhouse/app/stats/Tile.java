package dev.cardhouse.app.stats;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatLineBorder;
import dev.cardhouse.app.ui.Plain;
import java.awt.Color;
import java.awt.Insets;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** One figure, with its name above and what it counts below. */
final class Tile extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int ARC = 12;

    private final String title;
    private final Color ink;
    private final JLabel value = Plain.label(Formats.NONE);
    private final JLabel counts = Plain.label(" ", "small");

    Tile(String name, String title, Color ink) {
        super(new MigLayout("insets 9 12 10 12, wrap, gap 0"));
        this.title = title;
        this.ink = ink;
        dress(this);
        value.setName(name);
        value.putClientProperty(FlatClientProperties.STYLE, "font: bold $h1.font");
        counts.setName(name + ".counts");
        counts.setForeground(StatsColours.caption());
        add(Plain.label(title));
        add(value);
        add(counts);
    }

    static void dress(JPanel panel) {
        panel.setBackground(StatsColours.paper());
        panel.setBorder(new FlatLineBorder(new Insets(0, 0, 0, 0), StatsColours.rule(), 1, ARC));
    }

    void show(String figure, String whatItCounts) {
        value.setText(figure);
        value.setForeground(figure.equals(Formats.NONE) ? StatsColours.caption() : ink);
        counts.setText(whatItCounts);
        value.getAccessibleContext().setAccessibleName(title + ": " + figure + ", " + whatItCounts);
    }
}
