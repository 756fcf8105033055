package dev.cardhouse.engine.rules;

/**
 * How a game is won.
 *
 * @param toEmpty the set of piles that must all be empty
 * @param home the foundations, where every card must end; no piles if the goal is only to empty some
 */
public record Goal(long toEmpty, long home) {}
