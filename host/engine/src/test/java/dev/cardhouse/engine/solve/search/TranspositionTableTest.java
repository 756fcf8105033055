package dev.cardhouse.engine.solve.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    @Test
    void aPositionIsNewAgainOnlyWhenItIsReachedInFewerMoves() {
        TranspositionTable seen = new TranspositionTable(new MemoryLimit(1 << 24));
        long[] fingerprints = new Random(1).longs(20_000).toArray();

        assertThat(countNew(seen, fingerprints, 5)).isEqualTo(fingerprints.length);
        assertThat(countNew(seen, fingerprints, 5)).isZero();
        assertThat(countNew(seen, fingerprints, TranspositionTable.DEEPEST)).isZero();
        assertThat(countNew(seen, fingerprints, 0)).isEqualTo(fingerprints.length);
        assertThat(countNew(seen, fingerprints, 4)).isZero();
    }

    private static long countNew(TranspositionTable seen, long[] fingerprints, int depth) {
        return Arrays.stream(fingerprints)
                .filter(fingerprint -> seen.add(fingerprint, depth))
                .count();
    }
}
