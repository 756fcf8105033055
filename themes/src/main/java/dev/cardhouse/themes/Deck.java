package dev.cardhouse.themes;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.List;

/**
 * A design of playing cards. Safe for use by several threads.
 *
 * <p>Cards are painted at 0, 0 in device pixels, with their edge and without a shadow. Painting is meant for filling a
 * cache of images, not for every frame.
 */
public final class Deck extends Theme {
    /** A card's height over its width. */
    public static final double ASPECT = 1.4;

    private static final List<Deck> ALL =
            Spec.allIn("decks").stream().map(Deck::new).toList();

    private Deck(Spec spec) {
        super(spec);
    }

    public static List<Deck> all() {
        return ALL;
    }

    /** The deck with this id, or the first if there is none. */
    public static Deck named(String id) {
        return named(ALL, id);
    }

    /** Changes whenever the decks may look different, so that images kept from an earlier run can be told apart. */
    public static String edition() {
        // A new build or installation gives the jar a new date.
        CodeSource source = Deck.class.getProtectionDomain().getCodeSource();
        try {
            File jar = new File(source.getLocation().toURI());
            return jar.lastModified() + " " + jar.length();
        } catch (URISyntaxException | IllegalArgumentException e) {
            return String.valueOf(System.nanoTime());
        }
    }

    /** The rounded shape of a card at 0, 0. */
    public static Shape outline(double w, double h) {
        return CardShape.inset(w, h, 0);
    }

    /** The fraction of a card's height that a downward fan should leave visible, to show rank and suit. */
    public double indexHeight() {
        return spec.number("index.height");
    }

    /** The least fraction of a card's height that shows rank and suit whole, with nothing to spare. */
    public double leastIndexHeight() {
        return spec.number("index.least");
    }

    /** The fraction of a card's width that a rightward fan should leave visible, to show rank and suit. */
    public double indexWidth() {
        return spec.number("index.width");
    }

    /**
     * Paints a card face up.
     *
     * @param rank 1 (ace) to 13 (king)
     * @param suit 0 clubs, 1 diamonds, 2 hearts or 3 spades
     */
    public void paintFace(Graphics2D g, int rank, int suit, int w, int h) {
        if (rank < 1 || rank > 13 || suit < 0 || suit > 3) {
            throw new IllegalArgumentException("No card has rank " + rank + " and suit " + suit);
        }
        new CardPainter(spec, w, h).face(g, rank, suit);
    }

    public void paintBack(Graphics2D g, int w, int h) {
        new CardPainter(spec, w, h).back(g);
    }
}
