package dev.cardhouse.engine.solve;

/** A set of fingerprints in one open-addressed array. For one thread. */
final class Seen {
    private static final int FIRST_LENGTH = 1 << 12;

    // Small tables are mostly rehashing, so they grow faster.
    private static final int SMALL = 1 << 18;

    private final Allowance allowance;
    private long[] slots = new long[FIRST_LENGTH];
    private int size;

    Seen(Allowance allowance) {
        this.allowance = allowance;
    }

    /** Returns whether the fingerprint is new. */
    boolean add(long fingerprint) {
        if (size > slots.length / 8 * 5) {
            long[] old = slots;
            slots = allowance.replace(old, old.length * (old.length < SMALL ? 4L : 2L));
            for (long kept : old) {
                if (kept != 0) {
                    put(kept);
                }
            }
        }
        boolean added = put(fingerprint == 0 ? 1 : fingerprint);
        size += added ? 1 : 0;
        return added;
    }

    // The top bits choose the slot, so that growing writes the new table in order.
    private boolean put(long fingerprint) {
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
