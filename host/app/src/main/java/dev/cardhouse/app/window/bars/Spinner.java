package dev.cardhouse.app.window.bars;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import javax.swing.Timer;

/** A ring that turns. Each painting asks for the next, so it costs nothing once it is off the screen. */
final class Spinner implements Icon {
    private static final int SIZE = 16;
    private static final int FRAME_MILLIS = 40;
    private static final int TURN_MILLIS = 900;

    private final Timer nextFrame;

    Spinner(Component owner) {
        nextFrame = new Timer(FRAME_MILLIS, due -> owner.repaint());
        nextFrame.setRepeats(false);
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        Ellipse2D ring = new Ellipse2D.Float(2, 2, SIZE - 4, SIZE - 4);
        g.setColor(ColorFunctions.fade(owner.getForeground(), 0.2f));
        g.draw(ring);
        g.setColor(owner.getForeground());
        double angle = -360.0 * (System.currentTimeMillis() % TURN_MILLIS) / TURN_MILLIS;
        g.draw(new Arc2D.Double(ring.getBounds2D(), angle, 100, Arc2D.OPEN));
        g.dispose();
        nextFrame.start();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
