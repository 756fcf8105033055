package dev.cardhouse.app.ui;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Components that show text as it was typed. Swing would otherwise render a name that begins with {@code <html>}. */
public final class Plain {
    private Plain() {}

    /** Switches markup off. Call it before the text is set, since setting markup is what fetches its images. */
    public static <C extends JComponent> C of(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static JLabel label(String text) {
        JLabel label = of(new JLabel());
        label.setText(text);
        return label;
    }

    /** A label in one of FlatLaf's type styles, such as {@code h2} or {@code small}. */
    public static JLabel label(String text, String style) {
        JLabel label = label(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return label;
    }

    /** Text that wraps. In MigLayout, give it {@code growx, wmin 10}, or it will never shrink. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea();
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBorder(BorderFactory.createEmptyBorder());
        return area;
    }
}
