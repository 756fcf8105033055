package dev.cardhouse.api;

/** The rest of {@link Table#clearRuns}. */
public interface Clearing {
    /** Watches these piles, whose {@link Piles#movesRuns} rule says what a run is. */
    Clearing from(Piles source);

    /** Sends the run to the first of these piles that is empty. */
    Clearing to(Piles target);
}
