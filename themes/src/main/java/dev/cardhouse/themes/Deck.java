package dev.cardhouse.themes;

import dev.cardhouse.themes.art.Prerendered;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Faces with a back. Not a record, whose {@code equals} would slow every start. */
public final class Deck {
    /** A card's height over its width. */
    public static final double ASPECT = 1.4;

    /**
     * The build draws the first deck at these widths, in rising order: that of the cards in a new player's first
     * window, and twice that for dense screens.
     */
    static final List<Integer> PRERENDERED_WIDTHS = List.of(93, 186);

    private static final List<Deck> ALL = Spec.allIn("decks").stream()
            .map(spec -> new Deck(new BuiltInFaces(spec)))
            .toList();

    private final Faces faces;
    private final Back back;

    public Deck(Faces faces) {
        this(faces, faces.usualBack());
    }

    public Deck(Faces faces, Back back) {
        this.faces = faces;
        this.back = back;
    }

    /** Our own decks, each with its usual back. */
    public static List<Deck> all() {
        return ALL;
    }

    /** The rounded shape of a card at 0, 0. */
    public static Shape outline(double w, double h) {
        return CardShape.inset(w, h, 0);
    }

    /** What lies within a card's edge. */
    public static Shape paper(int w, int h) {
        return CardShape.inset(w, h, Math.max(1, Math.rint(w / CardShape.WIDTH)));
    }

    public Faces faces() {
        return faces;
    }

    public Back back() {
        return back;
    }

    /** Tells images that were kept from an earlier run from those that would be drawn now. It may read the disk. */
    public String edition() {
        return faces.edition() + " " + back.edition();
    }

    /** The fraction of a card's height that a downward fan should leave visible, to show rank and suit. */
    public double indexHeight() {
        return faces.index().height();
    }

    /** The least fraction of a card's height that shows rank and suit whole, with nothing to spare. */
    public double leastIndexHeight() {
        return faces.index().leastHeight();
    }

    /** The fraction of a card's width that a rightward fan should leave visible, to show rank and suit. */
    public double indexWidth() {
        return faces.index().width();
    }

    /** The faces in order and then the back, in device pixels. Slow: it is for filling a cache of images. */
    public List<BufferedImage> draw(int width, int height) {
        List<BufferedImage> cards = new ArrayList<>(faces.draw(width, height));
        cards.add(back.draw(width, height));
        return cards;
    }

    /** What {@link #draw} gave the build at this width or the next above, if the build drew this deck. Quick. */
    public Optional<List<BufferedImage>> prerendered(int width) {
        int nearest = 0;
        while (nearest + 1 < PRERENDERED_WIDTHS.size() && PRERENDERED_WIDTHS.get(nearest) < width) {
            nearest++;
        }
        return equals(ALL.get(0)) ? Prerendered.images("deck-" + PRERENDERED_WIDTHS.get(nearest)) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck deck && faces.equals(deck.faces) && back.equals(deck.back);
    }

    @Override
    public int hashCode() {
        return 31 * faces.hashCode() + back.hashCode();
    }
}
