package dev.cardhouse.app.window.geometry;

import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.Place;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.Deck;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Maps card units to pixels: the largest cards that fit, with some of any spare room spread between the piles.
 *
 * @param bottom the lowest pixel that a fan may reach
 * @param right the right-most pixel that a fan may reach
 * @param mirror the sum of the layout's left and right edges, in card units, if the table is mirrored
 */
record Grid(
        int cardWidth,
        int cardHeight,
        double left,
        double top,
        double across,
        double down,
        int bottom,
        int right,
        OptionalDouble mirror) {
    // All in card widths.
    private static final double GAP = 0.11;
    private static final double MARGIN = 0.16;

    // Further apart than this, piles stop reading as one layout.
    private static final double MOST_STRETCH_ACROSS = 1.22;
    private static final double MOST_STRETCH_DOWN = 1.2;

    static Grid fit(Rules rules, int width, int height, boolean mirrored) {
        Rectangle2D extent = extent(rules);
        double unitWidth = 1 + GAP;
        double unitHeight = Deck.ASPECT + GAP;
        double size = Math.min(
                width / (extent.getWidth() * unitWidth - GAP + 2 * MARGIN),
                height / (extent.getHeight() * unitHeight - GAP + 2 * MARGIN));
        int cardWidth = Math.max(4, (int) size);
        int cardHeight = (int) (cardWidth * Deck.ASPECT);
        double margin = cardWidth * MARGIN;

        // Piles that overlap on purpose would drift apart if they were stretched.
        boolean rigid = rules.piles().stream().anyMatch(pile -> pile.coveredBy() != 0);
        boolean openEnded = rules.outlines().isEmpty()
                && rules.piles().stream()
                        .anyMatch(
                                pile -> pile.place().fansDown() && pile.place().bottom() >= extent.getMaxY() - 0.01);
        double across = pitch(
                cardWidth * unitWidth,
                rigid ? 1 : MOST_STRETCH_ACROSS,
                width - 2 * margin - cardWidth,
                extent.getWidth());
        double down = pitch(
                cardWidth * unitHeight,
                rigid || openEnded ? 1 : MOST_STRETCH_DOWN,
                height - 2 * margin - cardHeight,
                extent.getHeight());
        double usedWidth = (extent.getWidth() - 1) * across + cardWidth;
        double usedHeight = (extent.getHeight() - 1) * down + cardHeight;
        double left = (width - usedWidth) / 2;
        double top = openEnded ? margin : (height - usedHeight) / 2;
        return new Grid(
                cardWidth,
                cardHeight,
                left - extent.getX() * across,
                top - extent.getY() * down,
                across,
                down,
                (int) (openEnded ? height - margin / 2 : top + usedHeight),
                (int) (left + usedWidth),
                mirrored ? OptionalDouble.of(extent.getMinX() + extent.getMaxX()) : OptionalDouble.empty());
    }

    private static double pitch(double natural, double mostStretch, double room, double units) {
        return units <= 1 ? natural : Math.min(natural * mostStretch, room / (units - 1));
    }

    private static Rectangle2D extent(Rules rules) {
        Rectangle2D extent = new Rectangle2D.Double(
                rules.pile(0).place().x(), rules.pile(0).place().y(), 1, 1);
        for (PileRule pile : rules.piles()) {
            extent.add(pile.place().x(), pile.place().y());
            extent.add(pile.place().right(), pile.place().bottom());
        }
        for (List<Double> line : rules.outlines()) {
            for (int i = 0; i < line.size(); i += 2) {
                extent.add(line.get(i), line.get(i + 1));
            }
        }
        return extent;
    }

    /** Where a pile's room begins, in card units. In a mirror a fan still runs rightward, or it would hide the indexes. */
    double start(Place place) {
        return mirror.isPresent() ? mirror.getAsDouble() - place.right() : place.x();
    }

    /** The left edge of a card placed here. */
    int x(double units) {
        return (int) Math.round(left + units * across);
    }

    /** The top edge of a card placed here. */
    int y(double units) {
        return (int) Math.round(top + units * down);
    }

    /** Where a line of the grid runs: midway through the gap between two cards. */
    double lineX(double units) {
        return left + (mirror.isPresent() ? mirror.getAsDouble() - units : units) * across - (across - cardWidth) / 2;
    }

    double lineY(double units) {
        return Math.min(top + units * down - Math.min(down - cardHeight, gap()) / 2, bottom + gap() / 2.0);
    }

    int gap() {
        return (int) Math.ceil(cardWidth * GAP);
    }
}
