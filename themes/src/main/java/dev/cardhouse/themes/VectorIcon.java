package dev.cardhouse.themes;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.themes.art.Palette;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A drawing as a Swing icon. It looks its colour up at each painting, so it follows a change of theme. */
final class VectorIcon implements Icon, FlatLaf.DisabledIconProvider {
    /** Icons are drawn on a square of this size. */
    static final int GRID = 20;

    private static final float DISABLED_STRENGTH = 0.35f;

    private final String drawing;
    private final int size;
    private final boolean disabled;

    // Not a record: Swing compares icons as the window is built, and a record's first equals is slow to link.
    VectorIcon(String drawing, int size, boolean disabled) {
        this.drawing = drawing;
        this.size = size;
        this.disabled = disabled;
    }

    @Override
    public void paintIcon(@Nullable Component c, Graphics g, int x, int y) {
        Resources.ART.paint((Graphics2D) g, drawing, Palette.of(colorOn(c)), x, y, getIconWidth() / (double) GRID);
    }

    private Color colorOn(@Nullable Component c) {
        Color ink = c == null || c.getForeground() == null ? UIManager.getColor("Label.foreground") : c.getForeground();
        if (disabled || (c != null && !c.isEnabled())) {
            // Mixed rather than translucent, so that strokes do not darken where they cross.
            return ColorFunctions.mix(ink, UIManager.getColor("Panel.background"), DISABLED_STRENGTH);
        }
        // A default button paints its text in a colour that is not its foreground.
        Color onDefault = UIManager.getColor("Button.default.foreground");
        return c instanceof JButton button && button.isDefaultButton() && onDefault != null ? onDefault : ink;
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }

    @Override
    public Icon getDisabledIcon() {
        return new VectorIcon(drawing, size, true);
    }
}
