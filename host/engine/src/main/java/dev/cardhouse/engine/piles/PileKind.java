package dev.cardhouse.engine.piles;

import org.jspecify.annotations.Nullable;

/**
 * The piles of a group that play by the same rules. Each long is a set of piles.
 *
 * @param runs null where one card moves at a time
 * @param capacity {@link #UNLIMITED} unless the game sets one
 * @param keeps how many bottom cards the player may not take
 * @param playsBottom whether the player may take the bottom card by itself
 * @param sources where a pile that holds cards takes more from
 * @param gapSources where an empty pile takes cards from
 */
public record PileKind(
        long piles,
        Building building,
        @Nullable Runs runs,
        int capacity,
        int keeps,
        boolean playsBottom,
        long sources,
        long gapSources) {

    public static final int UNLIMITED = 1000;

    public int count() {
        return Long.bitCount(piles);
    }

    /** Where it takes cards from, whether it is empty or not. */
    public long allSources() {
        return sources | gapSources;
    }

    /** Whether any face-up card leaves with all that lies on it. */
    public boolean movesAnyGroup() {
        return runs != null && !runs.links().isOrdered();
    }
}
