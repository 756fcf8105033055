package dev.cardhouse.app.stats;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import javax.swing.UIManager;

/** The dialog's colours, taken from the window's theme. */
final class StatsColours {
    private StatsColours() {}

    static Color won() {
        Color accent = UIManager.getColor("Component.accentColor");
        return accent == null ? text() : accent;
    }

    static Color lost() {
        return new Color(FlatLaf.isLafDark() ? 0xE58F7B : 0xB5533C);
    }

    /** Quieter than text, but still easy to read, which the theme's disabled colour is not. */
    static Color caption() {
        return ColorFunctions.mix(text(), UIManager.getColor("Panel.background"), 0.72f);
    }

    static Color rule() {
        return UIManager.getColor("Separator.foreground");
    }

    /** For the places in the chart that no game has filled yet. */
    static Color faint() {
        return ColorFunctions.mix(rule(), paper(), 0.6f);
    }

    static Color paper() {
        return UIManager.getColor("Table.background");
    }

    static Color text() {
        return UIManager.getColor("Label.foreground");
    }
}
