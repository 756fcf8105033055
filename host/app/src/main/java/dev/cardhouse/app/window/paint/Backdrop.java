package dev.cardhouse.app.window.paint;

import com.formdev.flatlaf.util.ColorFunctions;
import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.themes.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** All of the table that never changes in play: its surface, and what the game draws on it. */
public record Backdrop(Surface surface, TableGeometry table, BufferedImage image) {
    /** Slow: keep it off the event thread. */
    public static Backdrop draw(Surface surface, TableGeometry table) {
        BufferedImage image =
                new BufferedImage(Math.max(1, table.width()), Math.max(1, table.height()), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        surface.paint(g, image.getWidth(), image.getHeight());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setStroke(new BasicStroke(table.cardWidth() / 45f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Path2D line : table.outlines()) {
            g.setColor(new Color(0, 0, 0, 26));
            g.fill(line);
            g.setColor(ColorFunctions.fade(surface.ink(), 0.3f));
            g.draw(line);
        }
        for (PileRule pile : table.rules().piles()) {
            // A tray shows how much room a limited fan has left.
            if (table.isFanned(pile.index()) && pile.kind().capacity() != PileKind.UNLIMITED) {
                Rectangle tray = table.room(pile.index());
                int rim = table.cardWidth() / 24;
                tray.grow(rim, rim);
                g.setColor(new Color(0, 0, 0, 34));
                g.fillRoundRect(tray.x, tray.y, tray.width, tray.height, rim * 5, rim * 5);
            }
        }
        g.dispose();
        return new Backdrop(surface, table, image);
    }
}
