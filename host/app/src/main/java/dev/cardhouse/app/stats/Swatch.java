package dev.cardhouse.app.stats;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.store.Result;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;

/** How an outcome looks, in the chart, its key and the history alike. A win with help is hollow. */
record Swatch(boolean won, boolean assisted) implements Icon {
    static Swatch of(Result result) {
        return new Swatch(result.won(), result.assisted());
    }

    void paint(Graphics target, Rectangle2D box) {
        Graphics2D g = (Graphics2D) target.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        float line = UIScale.scale(1.5f);
        RoundRectangle2D bar = new RoundRectangle2D.Double(
                box.getX() + line / 2,
                box.getY() + line / 2,
                box.getWidth() - line,
                box.getHeight() - line,
                2 * line,
                2 * line);
        g.setColor(won ? StatsColours.won() : StatsColours.lost());
        g.setStroke(new BasicStroke(line));
        g.draw(bar);
        if (!won || !assisted) {
            g.fill(bar);
        }
        g.dispose();
    }

    @Override
    public void paintIcon(Component component, Graphics g, int x, int y) {
        paint(g, new Rectangle2D.Double(x, y, getIconWidth(), getIconHeight()));
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(10);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
