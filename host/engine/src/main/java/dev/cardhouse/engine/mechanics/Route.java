package dev.cardhouse.engine.mechanics;

import dev.cardhouse.engine.cards.Step;

/** One way for cards to go from any of a set of piles to any of another. */
public record Route(Step.Kind means, long from, long to) {}
