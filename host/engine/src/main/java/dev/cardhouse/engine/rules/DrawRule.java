package dev.cardhouse.engine.rules;

/**
 * What a click on the stock does.
 *
 * @param targets the set of piles that each get {@code cards} cards; a single pile if there are redeals
 * @param redeals how many are allowed, or {@link #UNLIMITED}
 */
public record DrawRule(int stock, long targets, int cards, int redeals, boolean needsNoGaps) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** Whether a position has to count its redeals. */
    public boolean limitsRedeals() {
        return redeals > 0 && redeals != UNLIMITED;
    }
}
