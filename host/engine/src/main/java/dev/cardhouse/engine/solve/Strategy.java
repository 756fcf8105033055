package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game's shape with one set of weights, ready for any number of searches. Immutable. */
final class Strategy {
    final Shape shape;
    final Tariff[] tariffs;
    final int stuck;
    final int spread;
    final int turn;
    final int far;

    /** The groups whose number of piles in use has a price, and that price. */
    final long[] busyPiles;

    final int[] busyPrices;

    private final int move;
    private final int draw;

    Strategy(Shape shape, Weights weights) {
        this.shape = shape;
        move = Math.max(1, weights.get(Feature.MOVE));
        draw = Math.max(0, weights.get(Feature.DRAW));
        stuck = weights.get(Feature.STUCK);
        spread = weights.get(Feature.SPREAD);
        far = weights.get(Feature.FAR);
        turn = weights.get(Feature.TURN);
        tariffs = new Tariff[shape.roles.length];
        List<Group> busy = new ArrayList<>();
        for (Group group : shape.rules.groups()) {
            // The stock of a talon is priced as its waste, so that drawing costs nothing.
            long pricedAs = (group.piles() & shape.talonPiles()) == 0
                    ? group.piles()
                    : shape.rules.draw().orElseThrow().targets();
            Role role = shape.roles[Bits.first(pricedAs)];
            Tariff tariff = new Tariff(shape, group, role, weights);
            Bits.stream(group.piles()).forEach(pile -> tariffs[pile] = tariff);
            if (group.count() > 1 && weights.get(role, Feature.BUSY) != 0) {
                busy.add(group);
            }
        }
        busyPiles = busy.stream().mapToLong(Group::piles).toArray();
        busyPrices = Arrays.stream(busyPiles)
                .mapToInt(piles -> weights.get(shape.roles[Bits.first(piles)], Feature.BUSY))
                .toArray();
    }

    /** The price of making an edge of this many moves. */
    int toll(int edge, int moves) {
        return move * moves + draw * Edges.draws(edge);
    }
}
