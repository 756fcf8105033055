package dev.cardhouse.themes;

import java.awt.image.BufferedImage;
import java.util.List;

/** The fronts of a deck's cards. Safe for use by several threads. */
public interface Faces {
    int COUNT = 52;

    /**
     * The fractions of a card that a fan should leave visible, to show rank and suit.
     *
     * @param height for a downward fan
     * @param leastHeight for a downward fan with nothing to spare
     * @param width for a rightward fan
     */
    record Index(double height, double leastHeight, double width) {}

    String id();

    Index index();

    /** The back that goes with these faces until a player chooses another. */
    Back usualBack();

    /** Differs whenever the faces may look different. It may read the disk. */
    String edition();

    /** One card, with its edge and without a shadow. They go from ace to king of clubs, diamonds, hearts and spades. */
    BufferedImage draw(int card, int width, int height);

    /** All the cards, in order. Slow. */
    List<BufferedImage> draw(int width, int height);
}
