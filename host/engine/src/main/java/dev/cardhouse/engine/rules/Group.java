package dev.cardhouse.engine.rules;

import org.jspecify.annotations.Nullable;

/**
 * Piles that share their rules. Each long is a set of piles.
 *
 * @param runs null where one card moves at a time
 * @param capacity {@link #UNLIMITED} unless the game sets one
 * @param keeps how many bottom cards the player may not take
 * @param sources where a pile that holds cards takes more from
 * @param gapSources where an empty pile takes cards from
 */
public record Group(
        String name,
        long piles,
        Building building,
        @Nullable Runs runs,
        int capacity,
        int keeps,
        long sources,
        long gapSources) {
    public static final int UNLIMITED = 1000;

    public int count() {
        return Long.bitCount(piles);
    }
}
