package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;

/** Says how well a sampled game is likely to go. Each subclass suits one kind of game. For one thread. */
abstract class Estimator {
    /** What one point of a line's score is worth against the sum of its values, which are few and noisy. */
    final double prior;

    /** The number of samples beyond which more seldom change the choice. */
    final int mostSamples;

    /** How many of the cheapest lines are tried on the samples. */
    final int mostLines;

    /** The work done so far, as a search counts it. */
    long work;

    Estimator(double prior, int mostSamples, int mostLines) {
        this.prior = prior;
        this.mostSamples = mostSamples;
        this.mostLines = mostLines;
    }

    /** Rates the position that a line has just led to, in one sample of the unseen cards. Higher is better. */
    abstract double value(Line line, Position after);

    /** Whether a value depends mostly on the card that a line turns up, so that all lines are best tried with the same one. */
    boolean dependsOnNextCard() {
        return false;
    }

    /** Whether the values of two lines can be compared. */
    boolean compares(Line one, Line other) {
        return true;
    }
}
