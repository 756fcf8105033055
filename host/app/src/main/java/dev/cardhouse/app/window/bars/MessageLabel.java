package dev.cardhouse.app.window.bars;

import dev.cardhouse.app.ui.Plain;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JToolTip;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.jspecify.annotations.Nullable;

/** A label that goes to two smaller lines where one would be cut off. Its tool tip has all of the text. */
final class MessageLabel extends JLabel {
    private static final float SMALLER = 0.86f;

    MessageLabel() {
        Plain.of(this);
    }

    void show(String message, @Nullable Icon icon) {
        setText(message);
        setIcon(icon);
        setToolTipText(message.isEmpty() ? null : message);
    }

    @Override
    public JToolTip createToolTip() {
        return Plain.of(super.createToolTip());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (getPreferredSize().width <= getWidth()) {
            super.paintComponent(graphics);
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        Icon icon = getIcon();
        int left = icon == null ? 0 : icon.getIconWidth() + getIconTextGap();
        if (icon != null) {
            icon.paintIcon(this, g, 0, (getHeight() - icon.getIconHeight()) / 2);
        }
        g.setFont(getFont().deriveFont(getFont().getSize2D() * SMALLER));
        g.setColor(getForeground());
        FontMetrics metrics = getFontMetrics(g.getFont());
        List<String> lines = split(getText(), metrics, getWidth() - left);
        int step = Math.min(metrics.getHeight(), getHeight() / 2);
        int baseline = (getHeight() - lines.size() * step + step - metrics.getHeight()) / 2 + metrics.getAscent();
        for (String line : lines) {
            String clipped = BasicGraphicsUtils.getClippedString(this, metrics, line, getWidth() - left);
            BasicGraphicsUtils.drawString(this, g, clipped, (float) left, (float) baseline);
            baseline += step;
        }
        g.dispose();
    }

    /** As many words as fit on one line, and then any that are left. */
    static List<String> split(String message, FontMetrics metrics, int width) {
        int end = message.length();
        while (end > 0 && metrics.stringWidth(message.substring(0, end)) > width) {
            end = message.lastIndexOf(' ', end - 1);
        }
        return end <= 0 || end == message.length()
                ? List.of(message)
                : List.of(message.substring(0, end), message.substring(end + 1));
    }
}
