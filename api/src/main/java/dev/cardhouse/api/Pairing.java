package dev.cardhouse.api;

/** The rest of {@link Table#pairs} and {@link Table#pairsAddingTo}. */
public interface Pairing {
    /** Pairs the top cards of any two of these piles, which must not also take cards from one another. */
    Pairing among(Piles... piles);

    /** Sends both cards to this single pile. */
    Pairing to(Piles target);
}
