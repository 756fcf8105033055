package dev.cardhouse.api;

/**
 * The rest of {@link Tour#step}: a move for the player to try. The host picks one from the cards on the table, and where
 * there is none, the step only shows its text.
 *
 * @since 1.1
 */
public interface TourStep {
    /** Asks for a move from one of these piles, or for a draw if one is the stock. */
    TourStep tryFrom(Piles... sources);

    /** Asks for a move to one of these piles. */
    TourStep tryTo(Piles... targets);
}
