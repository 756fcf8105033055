package dev.cardhouse.api;

/**
 * The rest of {@link Table#score}. The parts add up, and points may be negative. The score follows undo.
 *
 * @since 1.1
 */
public interface Scoring {
    /** The score at the deal. The default is 0. */
    Scoring startsAt(int points);

    /** Scores each move, a click on the stock included. */
    Scoring perMove(int points);

    /** Scores each card that goes from those piles to these, by any means. */
    Scoring perCard(Piles from, Piles to, int points);

    /** Scores each card for as long as it lies in these piles. */
    Scoring perCardIn(Piles piles, int points);

    /** Scores each face-down card that turns up as it is uncovered. */
    Scoring perTurnUp(int points);

    /** Scores each run that {@link Table#clearRuns} takes away. */
    Scoring perClearedRun(int points);

    /** Scores each redeal but the first few, which are free. */
    Scoring perRedeal(int points, int free);

    /** Scores 1 for a move to these piles, 2 for the next, and so on. A click on the stock ends the streak. */
    Scoring streak(Piles to);

    /** No move takes the score below this. */
    Scoring neverBelow(int points);

    /** The best score is the lowest. */
    Scoring lowerIsBetter();

    /** The score is a stake, which the player may keep a running bank of from deal to deal. */
    Scoring banked();
}
