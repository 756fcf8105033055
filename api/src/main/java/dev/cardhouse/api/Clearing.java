package dev.cardhouse.api;

/** The rest of {@link Table#clearRuns}. */
public interface Clearing {
    /** Watches these piles. A run follows their own rule for runs if they have one, or else their building rule. */
    Clearing from(Piles source);

    /** Sends the run to the first of these piles that is empty. */
    Clearing to(Piles target);
}
