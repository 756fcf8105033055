package dev.cardhouse.engine.rules;

/**
 * What the player may put on a pile.
 *
 * @param starts the set of cards that the empty pile takes
 * @param startsSameRank whether that set narrows to the rank at the bottom of the group's first occupied pile
 * @param startWords those cards in words, such as "an Ace"
 * @param onto what goes on each top card
 * @param words completes "It …", such as "builds down in suit"; empty if nothing goes on a card
 */
public record Building(long starts, boolean startsSameRank, String startWords, CardRelation onto, String words) {}
