package dev.cardhouse.api;

/** The rest of {@link Table#refill}. */
public interface Refill {
    /** Takes the top card of the first of these piles that has one. */
    Refill from(Piles source);
}
