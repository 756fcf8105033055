package dev.cardhouse.api;

/** The rest of {@link Table#refill}. */
public interface Refill {
    /** Takes the top card of the first of these piles that has one. */
    Refill from(Piles source);

    /**
     * Refills only while the condition holds.
     *
     * @since 1.1
     */
    Refill onlyWhen(Condition condition);
}
