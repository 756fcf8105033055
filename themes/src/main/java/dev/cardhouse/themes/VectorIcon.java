package dev.cardhouse.themes;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.util.ColorFunctions;
import dev.cardhouse.themes.art.Outlines;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A drawing as a Swing icon. It looks its colour up at each painting, so it follows a change of theme. */
final class VectorIcon extends FlatAbstractIcon implements FlatLaf.DisabledIconProvider {
    /** Icons are drawn on a square of this size. */
    static final int GRID = 20;

    private static final float DISABLED_STRENGTH = 0.35f;

    private final String drawing;

    private final boolean disabled;

    VectorIcon(String drawing, int size, boolean disabled) {
        super(size, size, null);
        this.drawing = drawing;
        this.disabled = disabled;
    }

    @Override
    protected void paintIcon(@Nullable Component c, Graphics2D g) {
        g.setColor(colorOn(c));
        Outlines.fill(g, drawing, 0, 0, width / (double) GRID);
    }

    private Color colorOn(@Nullable Component c) {
        Color ink = c == null || c.getForeground() == null ? UIManager.getColor("Label.foreground") : c.getForeground();
        if (disabled || (c != null && !c.isEnabled())) {
            return ColorFunctions.mix(ink, UIManager.getColor("Panel.background"), DISABLED_STRENGTH);
        }
        // A default button paints its text in a colour that is not its foreground.
        Color onDefault = UIManager.getColor("Button.default.foreground");
        return c instanceof JButton button && button.isDefaultButton() && onDefault != null ? onDefault : ink;
    }

    @Override
    public Icon getDisabledIcon() {
        return new VectorIcon(drawing, width, true);
    }
}
