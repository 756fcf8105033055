package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;

/** Says how well a sampled game is likely to go. No one way suits every kind of game. For one thread. */
interface Estimator {
    /** Higher is better. The position is one that a line has just led to, in a sample of the unseen cards. */
    double value(Line line, Position after);

    /** Whether the values of two lines can be compared. */
    default boolean compares(Line one, Line other) {
        return true;
    }

    /** What one point of a line's score is worth against the sum of its values, which are few and noisy. */
    double prior();

    /** Beyond this many samples, more seldom change the choice. */
    int mostSamples();

    /** The work done so far, as a search counts it. */
    long work();
}
