package dev.cardhouse.app.window.paint;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.themes.Deck;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** A deck drawn once at one size, pixel for pixel, so that a frame only has to copy it. Immutable. */
public final class CardImages {
    private static final int SHADOW_RINGS = 8;

    private final Deck deck;
    private final BufferedImage[] cards;
    private final BufferedImage restingShadow;
    private final BufferedImage liftedShadow;

    /** Slow: keep it off the event thread. */
    public CardImages(Deck deck, int width, int height) {
        this(
                deck,
                IntStream.rangeClosed(0, Cards.FACES)
                        .parallel()
                        .mapToObj(card -> draw(deck, card, width, height))
                        .toArray(BufferedImage[]::new));
    }

    /** The faces in order, and then the back. */
    CardImages(Deck deck, BufferedImage[] cards) {
        this.deck = deck;
        this.cards = cards;
        int width = cards[0].getWidth();
        int height = cards[0].getHeight();
        restingShadow = shadow(width, height, Math.max(2, width / 36), 0.34);
        liftedShadow = shadow(width, height, Math.max(4, width / 12), 0.3);
    }

    /** How far outside a card its shadow or a mark around it can reach. */
    public static int halo(int cardWidth) {
        return cardWidth / 6 + 6;
    }

    public boolean matches(Deck other, int width) {
        return deck == other && back().getWidth() == width;
    }

    BufferedImage face(int card) {
        return cards[card];
    }

    BufferedImage[] all() {
        return cards.clone();
    }

    BufferedImage back() {
        return cards[Cards.FACES];
    }

    /** Larger than a card by the same amount on every side. */
    BufferedImage shadow(boolean lifted) {
        return lifted ? liftedShadow : restingShadow;
    }

    private static BufferedImage draw(Deck deck, int card, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        if (card == Cards.FACES) {
            deck.paintBack(g, width, height);
        } else {
            deck.paintFace(g, Cards.rank(card), Cards.suit(card), width, height);
        }
        g.dispose();
        return image;
    }

    private static BufferedImage shadow(int width, int height, int blur, double darkness) {
        BufferedImage image = new BufferedImage(width + 2 * blur, height + 2 * blur, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int ring = 0; ring < SHADOW_RINGS; ring++) {
            double inset = 1.4 * blur * ring / SHADOW_RINGS;
            g.setColor(new Color(0, 0, 0, (float) (darkness * 2 * (ring + 1) / (SHADOW_RINGS * (SHADOW_RINGS + 1)))));
            g.translate(inset, inset);
            g.fill(Deck.outline(image.getWidth() - 2 * inset, image.getHeight() - 2 * inset));
            g.translate(-inset, -inset);
        }
        g.dispose();
        return image;
    }
}
