package dev.cardhouse.engine.solve.eval;

import dev.cardhouse.engine.cards.Bits;

/**
 * Counts how often a search has gone on from each pile, as it then stood. A search that is stuck goes through every mixture
 * of a few moves, which makes the same piles again and again. Charging for those sends it to a move that makes a new one.
 * Each number for the progress made has counts of its own, as a move may be worth trying again after some. Counts only
 * order the search, so piles may share one. For one thread.
 */
public final class RepeatCounts {
    private static final int SLOTS = 1 << 15;
    private static final int MOST = Byte.MAX_VALUE;

    private final byte[] counts = new byte[SLOTS];

    /** Counts a set of piles of the board that has these keys. */
    public void add(Fingerprint.Keys keys, long piles, int progress) {
        for (long left = piles; left != 0; left &= left - 1) {
            int slot = slot(keys, Bits.first(left), progress);
            counts[slot] = (byte) Math.min(MOST, counts[slot] + 1);
        }
    }

    /** The count of the newest of a set of piles, or 0 if the set is empty. */
    public int least(Fingerprint.Keys keys, long piles, int progress) {
        int least = piles == 0 ? 0 : MOST;
        for (long left = piles; left != 0; left &= left - 1) {
            least = Math.min(least, counts[slot(keys, Bits.first(left), progress)]);
        }
        return least;
    }

    private static int slot(Fingerprint.Keys keys, int pile, int progress) {
        return (int) (keys.ofPile(pile) + Bits.mix(progress)) & (SLOTS - 1);
    }
}
