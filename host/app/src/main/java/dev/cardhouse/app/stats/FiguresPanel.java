package dev.cardhouse.app.stats;

import com.formdev.flatlaf.FlatClientProperties;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.Tones;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Figures as rows of tiles, each with its name above and what it counts below. */
final class FiguresPanel {
    final JPanel panel = new JPanel();
    private final int rows;

    FiguresPanel(int rows) {
        this.rows = rows;
    }

    void show(List<Reading> readings) {
        panel.removeAll();
        panel.setLayout(
                new MigLayout("insets 0, gap 8, fillx, wrap " + readings.size() / rows, "[0:pref:, fill, grow]"));
        readings.forEach(reading -> panel.add(tile(reading), "wmin 0"));
        panel.revalidate();
        panel.repaint();
    }

    /** The same tiles, with a dash for each figure. */
    void showBlank(List<Reading> readings) {
        show(readings.stream()
                .map(reading -> new Reading(reading.name(), Reading.NONE, " "))
                .toList());
    }

    private static JPanel tile(Reading reading) {
        JLabel value = Plain.label(reading.figure());
        value.setName(reading.name());
        value.putClientProperty(FlatClientProperties.STYLE, "font: bold $h1.font");
        if (reading.figure().equals(Reading.NONE)) {
            value.setForeground(Tones.quiet());
        } else if (reading.name().equals("rate")) {
            value.setForeground(Tones.accent());
        }
        value.getAccessibleContext().setAccessibleName(reading.spoken());
        JLabel counts = Tones.caption(reading.counts());
        counts.setName(reading.name() + ".counts");
        JPanel tile = Tones.framed(new JPanel(new MigLayout("insets 7 10 8 4, wrap, gap 0")));
        tile.add(Plain.label(reading.title()), "wmin 0");
        tile.add(value, "wmin 0");
        tile.add(counts, "wmin 0");
        return tile;
    }
}
