package dev.cardhouse.engine.solve.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.solve.eval.Fingerprint;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    /** With more draws in hand, a position may have a win that it lacked before. */
    @Test
    void aPositionIsNewAgainOnlyWhenFewerDrawsHaveBeenUsed() {
        TranspositionTable seen = new TranspositionTable(new MemoryLimit(1 << 24));
        long[] fingerprints = new Random(1).longs(20_000).toArray();

        assertThat(countNew(seen, fingerprints, 5)).isEqualTo(fingerprints.length);
        assertThat(countNew(seen, fingerprints, 5)).isZero();
        assertThat(countNew(seen, fingerprints, Fingerprint.LATENESSES - 1)).isZero();
        assertThat(countNew(seen, fingerprints, 0)).isEqualTo(fingerprints.length);
        assertThat(countNew(seen, fingerprints, 4)).isZero();
    }

    private static long countNew(TranspositionTable seen, long[] fingerprints, int lateness) {
        return Arrays.stream(fingerprints)
                .filter(fingerprint -> seen.add(fingerprint, lateness))
                .count();
    }
}
