package dev.cardhouse.themes;

import java.awt.image.BufferedImage;
import java.util.List;

/** The back of a deck's cards. Safe for use by several threads. */
public interface Back {
    static List<Back> builtIn() {
        return BuiltInBack.ALL;
    }

    String id();

    /** Differs whenever the back may look different. It may read the disk. */
    String edition();

    /** Slow. */
    BufferedImage draw(int width, int height);
}
