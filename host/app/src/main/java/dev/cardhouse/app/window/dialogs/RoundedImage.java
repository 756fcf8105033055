package dev.cardhouse.app.window.dialogs;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** An image with rounded corners, or a blank of its size until it has been drawn. */
record RoundedImage(int width, int height, Color blank, @Nullable BufferedImage image) implements Icon {
    private static final int ARC = 12;

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setPaint(image == null ? blank : new TexturePaint(image, new Rectangle(x, y, width, height)));
        g.fillRoundRect(x, y, width, height, ARC, ARC);
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return width;
    }

    @Override
    public int getIconHeight() {
        return height;
    }
}
