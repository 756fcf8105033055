package dev.cardhouse.app.window.geometry;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Position;
import java.awt.Rectangle;
import java.util.OptionalInt;

/** Works out which pile the player means, from a dragged card or an arrow key. */
public final class PileFinder {
    // A card that only brushes a pile was not aimed at it.
    private static final double LEAST_OVERLAP = 0.06;

    // How much straying sideways counts against a pile, beside its distance ahead.
    private static final double SIDEWAYS_COST = 20;

    // In card heights. A row may step up and down a little.
    private static final double SAME_ROW = 0.4;

    private PileFinder() {}

    /**
     * The pile that a card is dropped on: the legal target that it overlaps most, even if it lies more on another. Failing
     * that, the pile that it overlaps most, which can say why it refuses. A card still mostly on its own place stays.
     */
    public static OptionalInt drop(
            TableGeometry table, Position position, Rectangle card, int from, int count, long targets) {
        Rectangle home = table.cardAt(table.corners(position, from).get(position.size(from) - count));
        if (overlap(card, home) > 0.55) {
            return OptionalInt.empty();
        }
        OptionalInt legal = mostOverlapped(table, position, card, targets);
        if (legal.isPresent()) {
            return legal;
        }
        OptionalInt any = mostOverlapped(table, position, card, -1L);
        return any.orElse(from) == from ? OptionalInt.empty() : any;
    }

    private static OptionalInt mostOverlapped(TableGeometry table, Position position, Rectangle card, long among) {
        OptionalInt best = OptionalInt.empty();
        double most = LEAST_OVERLAP;
        for (int pile = 0; pile < position.pileCount(); pile++) {
            if (Bits.has(among, pile) && table.shows(position, pile)) {
                // The free end of a fan is where the card would lie, so it counts, if for less than the cards do.
                double overlap = Math.max(
                        overlap(card, table.bounds(position, pile, position.size(pile))),
                        overlap(card, table.room(pile)) * 0.6);
                if (overlap > most) {
                    most = overlap;
                    best = OptionalInt.of(pile);
                }
            }
        }
        return best;
    }

    private static double overlap(Rectangle card, Rectangle other) {
        Rectangle both = card.intersection(other);
        return both.isEmpty() ? 0 : (double) both.width * both.height / (card.width * card.height);
    }

    /** The nearest pile in a direction, where one of {@code dx} and {@code dy} is 0 and the other 1 or -1. */
    public static OptionalInt neighbour(TableGeometry table, Position position, int from, int dx, int dy) {
        Rectangle here = table.slot(from);
        OptionalInt best = OptionalInt.empty();
        double least = Double.MAX_VALUE;
        for (int pile = 0; pile < position.pileCount(); pile++) {
            double across = (table.slot(pile).x - here.x) / (double) here.width;
            double down = (table.slot(pile).y - here.y) / (double) here.height;
            double ahead = across * dx + down * dy;
            double aside = Math.abs(across * dy + down * dx);
            // Sideways keys keep to a row where there is one, however far off its next pile is.
            double cost = ahead + aside * (dx == 0 || aside < SAME_ROW ? 1 : SIDEWAYS_COST);
            if (ahead > 0.35 && cost < least && table.shows(position, pile)) {
                least = cost;
                best = OptionalInt.of(pile);
            }
        }
        return best;
    }
}
