package dev.cardhouse.app.window.dialogs;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** An image with rounded corners, or a blank of its size until it has been drawn. The size is before scaling. */
final class RoundedImage extends FlatAbstractIcon {
    private static final int ARC = 12;

    private final @Nullable BufferedImage image;

    RoundedImage(int width, int height, Color blank, @Nullable BufferedImage image) {
        super(width, height, blank);
        this.image = image;
    }

    @Override
    protected void paintIcon(Component component, Graphics2D g) {
        g.setPaint(image == null ? color : new TexturePaint(image, new Rectangle(width, height)));
        g.fillRoundRect(0, 0, width, height, ARC, ARC);
    }
}
