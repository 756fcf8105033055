package dev.cardhouse.engine.solve;

/**
 * A set of fingerprints in open-addressed arrays. There are many, each growing by itself, so that no growth takes long
 * enough to delay a cancellation or needs much spare memory. For one thread.
 */
final class Seen {
    private static final int SHARDS = 64;
    private static final int FIRST_LENGTH = 64;
    // Small tables are mostly rehashing, so they grow faster.
    private static final int SMALL = 1 << 12;

    private final Allowance allowance;
    private final long[][] shards = new long[SHARDS][];
    private final int[] sizes = new int[SHARDS];

    Seen(Allowance allowance) {
        this.allowance = allowance;
        for (int shard = 0; shard < SHARDS; shard++) {
            shards[shard] = new long[FIRST_LENGTH];
        }
    }

    /** Returns whether the fingerprint is new. */
    boolean add(long fingerprint) {
        int shard = (int) fingerprint & (SHARDS - 1);
        // The shard keeps the lowest bit, which leaves 0 free to mark an empty slot.
        if (!put(shards[shard], fingerprint | 1)) {
            return false;
        }
        if (++sizes[shard] > shards[shard].length / 2) {
            shards[shard] = grown(shards[shard]);
        }
        return true;
    }

    private long[] grown(long[] old) {
        long[] slots = allowance.replace(old, old.length * (old.length < SMALL ? 4L : 2L));
        for (long kept : old) {
            if (kept != 0) {
                put(slots, kept);
            }
        }
        return slots;
    }

    // The top bits choose the slot, so that growing writes the new table in order.
    private static boolean put(long[] slots, long fingerprint) {
        int mask = slots.length - 1;
        int slot = (int) (fingerprint >>> Long.numberOfLeadingZeros(mask));
        for (; slots[slot] != 0; slot = slot + 1 & mask) {
            if (slots[slot] == fingerprint) {
                return false;
            }
        }
        slots[slot] = fingerprint;
        return true;
    }
}
