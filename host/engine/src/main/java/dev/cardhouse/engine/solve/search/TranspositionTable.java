package dev.cardhouse.engine.solve.search;

import java.util.Arrays;

/**
 * A set of fingerprints in open-addressed arrays. There are many, each growing by itself, so that no growth takes long
 * enough to delay a cancellation or needs much spare memory. For one thread.
 */
final class TranspositionTable {
    static final int DEEPEST = 126;

    // A fingerprint's lowest bits choose its shard, so in a slot they are free to hold a depth, plus 1.
    private static final long LOW_BITS = DEEPEST + 1;
    private static final int FIRST_LENGTH = 32;
    // Small tables are mostly rehashing, so they grow faster.
    private static final int SMALL = 1 << 11;

    private final MemoryLimit memory;
    private final long[][] shards = new long[(int) LOW_BITS + 1][];
    private final int[] sizes = new int[shards.length];

    TranspositionTable(MemoryLimit memory) {
        this.memory = memory;
        Arrays.setAll(shards, shard -> new long[FIRST_LENGTH]);
    }

    /** Returns whether the fingerprint is new, or less deep than it has been before. */
    boolean add(long fingerprint, int depth) {
        int shard = (int) (fingerprint & LOW_BITS);
        long entry = (fingerprint & ~LOW_BITS) + depth + 1;
        long[] slots = shards[shard];
        int slot = find(slots, entry);
        long kept = slots[slot];
        if (kept != 0 && kept <= entry) {
            return false;
        }
        slots[slot] = entry;
        if (kept == 0 && ++sizes[shard] > slots.length / 2) {
            shards[shard] = grown(slots);
        }
        return true;
    }

    /** Lets a fingerprint that has been added be added once more. */
    void reopen(long fingerprint) {
        long[] slots = shards[(int) (fingerprint & LOW_BITS)];
        int slot = find(slots, fingerprint);
        slots[slot] |= slots[slot] == 0 ? 0 : LOW_BITS;
    }

    private long[] grown(long[] old) {
        long[] slots = memory.replace(old, old.length * (old.length < SMALL ? 4L : 2L));
        for (long kept : old) {
            if (kept != 0) {
                slots[find(slots, kept)] = kept;
            }
        }
        return slots;
    }

    // The top bits choose the slot, so that growing writes the new table in order.
    private static int find(long[] slots, long entry) {
        int mask = slots.length - 1;
        int slot = (int) (entry >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && ((slots[slot] ^ entry) & ~LOW_BITS) != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
