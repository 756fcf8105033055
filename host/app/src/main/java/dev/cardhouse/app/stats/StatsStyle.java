package dev.cardhouse.app.stats;

import com.formdev.flatlaf.ui.FlatLineBorder;
import com.formdev.flatlaf.util.ColorFunctions;
import dev.cardhouse.app.ui.Language;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.engine.text.Durations;
import java.awt.Color;
import java.awt.Insets;
import java.time.Duration;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** How the player's figures look, in the window's theme, and how their numbers are written. */
public final class StatsStyle {
    private static final int ARC = 12;
    private static final char MINUS = '−';

    private StatsStyle() {}

    public static Color accent() {
        Color accent = UIManager.getColor("Component.accentColor");
        return accent == null ? foreground() : accent;
    }

    /** Quieter than text, but still easy to read, which the theme's disabled colour is not. */
    public static Color quiet() {
        return ColorFunctions.mix(foreground(), UIManager.getColor("Panel.background"), 0.72f);
    }

    public static Color rule() {
        return UIManager.getColor("Separator.foreground");
    }

    static Color background() {
        return UIManager.getColor("Table.background");
    }

    static Color foreground() {
        return UIManager.getColor("Label.foreground");
    }

    public static JLabel caption(String text) {
        JLabel caption = Plain.label(text, "small");
        caption.setForeground(quiet());
        return caption;
    }

    public static JPanel framed(JPanel panel) {
        panel.setBackground(background());
        panel.setBorder(new FlatLineBorder(new Insets(0, 0, 0, 0), rule(), 1, ARC));
        return panel;
    }

    static String time(long seconds) {
        return Durations.time(Duration.ofSeconds(seconds));
    }

    public static String number(long number) {
        return String.format(Language.formats(), "%,d", number).replace('-', MINUS);
    }

    /** With a decimal only where it tells, as for the few cards left in Golf. */
    static String average(double number) {
        return Math.abs(number) >= 100
                ? number(Math.round(number))
                : String.format(Language.formats(), "%.1f", Math.round(number * 10) / 10.0)
                        .replace('-', MINUS);
    }
}
