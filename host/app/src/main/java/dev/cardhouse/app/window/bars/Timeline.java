package dev.cardhouse.app.window.bars;

import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.engine.review.ProvedTurns;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import javax.swing.JSlider;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/**
 * The replay's slider. In a review its track is thick and green while the game can be won, dotted where that is in
 * doubt, and thin and red once it is lost, with a pin over the step that lost it.
 */
final class Timeline extends JSlider {
    private static final int HEIGHT = 34;

    private transient @Nullable ProvedTurns proved;

    Timeline() {
        super(0, 1, 0);
    }

    void show(@Nullable ProvedTurns turns) {
        proved = turns;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(super.getPreferredSize().width, UIScale.scale(HEIGHT));
    }

    @Override
    public void updateUI() {
        setUI(new Painter());
    }

    private final class Painter extends FlatSliderUI {
        @Override
        public void paintTrack(Graphics graphics) {
            ProvedTurns turns = proved;
            if (turns == null) {
                super.paintTrack(graphics);
                return;
            }
            Graphics2D g = (Graphics2D) graphics.create();
            int winnable = Math.max(0, turns.lastWinnable());
            int lost = turns.isComplete() ? winnable : Math.min(turns.turns(), turns.firstLost());
            Color red = UIManager.getColor("Review.lostColor");
            float[] dots = {0, UIScale.scale(6f)};
            stretch(g, winnable, lost, UIManager.getColor("Label.disabledForeground"), 3, dots);
            if (turns.isLost()) {
                stretch(g, lost, turns.turns(), red, 3, null);
            }
            if (turns.lastWinnable() >= 0) {
                stretch(g, 0, winnable, UIManager.getColor("Review.winnableColor"), 6, null);
            }
            if (turns.isComplete() && turns.isLost() && turns.lastWinnable() >= 0) {
                g.setColor(red);
                g.fill(pin(xPositionForValue(winnable), trackRect.getCenterY() - UIScale.scale(8f)));
            }
            g.dispose();
        }

        private void stretch(Graphics2D g, int from, int to, Color color, float width, float @Nullable [] dashes) {
            g.setColor(color);
            g.setStroke(
                    new BasicStroke(UIScale.scale(width), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            double y = trackRect.getCenterY();
            g.draw(new Line2D.Double(xPositionForValue(from), y, xPositionForValue(to), y));
        }

        private Path2D pin(double x, double tip) {
            Path2D pin = new Path2D.Double();
            pin.moveTo(x, tip);
            pin.lineTo(x - UIScale.scale(6f), tip - UIScale.scale(8f));
            pin.lineTo(x + UIScale.scale(6f), tip - UIScale.scale(8f));
            pin.closePath();
            return pin;
        }
    }
}
