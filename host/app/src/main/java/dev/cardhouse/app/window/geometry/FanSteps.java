package dev.cardhouse.app.window.geometry;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.themes.Deck;

/**
 * Spaces the cards of a fan. Short of room, it gives up what tells the player least: the margin under each index, then
 * the backs, then the middle of a run in one suit, and only last any other index.
 */
final class FanSteps {
    // As fractions of the card.
    private static final double ROOMY_DOWNWARD = 0.25;
    private static final double ROOMY_RIGHTWARD = 0.32;
    private static final double BACK = 0.085;
    private static final double SLIVER = 0.03;

    private final double readable;
    private final double roomy;
    private final double back;
    private final double sliver;

    /** The card is its size in pixels, along the fan. */
    FanSteps(Deck deck, boolean downward, int card) {
        readable = card * (downward ? deck.indexHeight() : deck.indexWidth());
        roomy = Math.rint(Math.max(readable * 1.15, card * (downward ? ROOMY_DOWNWARD : ROOMY_RIGHTWARD)));
        back = Math.rint(card * BACK);
        sliver = card * SLIVER;
    }

    /** How much shows of each card but the last. Together they take no more than the length. */
    double[] of(int[] cards, int length) {
        double[] steps = new double[Math.max(0, cards.length - 1)];
        double[] indexes = new double[steps.length];
        double[] backs = new double[steps.length];
        double[] runs = new double[steps.length];
        double[] slivers = new double[steps.length];
        for (int i = 0; i < steps.length; i++) {
            boolean down = Cards.isDown(cards[i]);
            boolean implied = i > 0 && follows(cards[i - 1], cards[i]) && follows(cards[i], cards[i + 1]);
            steps[i] = down ? back : roomy;
            indexes[i] = down ? back : readable;
            backs[i] = down ? sliver : readable;
            runs[i] = down || implied ? sliver : readable;
            slivers[i] = sliver;
        }
        for (double[] least : new double[][] {indexes, backs, runs, slivers, new double[steps.length]}) {
            squeeze(steps, least, length);
        }
        return steps;
    }

    /** Brings the steps evenly towards their least, as far as it takes to fit. */
    private static void squeeze(double[] steps, double[] least, int length) {
        double excess = -length;
        double slack = 0;
        for (int i = 0; i < steps.length; i++) {
            excess += steps[i];
            slack += steps[i] - least[i];
        }
        for (int i = 0; excess > 0 && slack > 0 && i < steps.length; i++) {
            steps[i] -= (steps[i] - least[i]) * Math.min(1, excess / slack);
        }
    }

    private static boolean follows(int under, int card) {
        return !Cards.isDown(under)
                && !Cards.isDown(card)
                && Cards.suit(under) == Cards.suit(card)
                && Cards.rank(under) == Cards.rank(card) + 1;
    }
}
