package dev.cardhouse.engine.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Test
    void aGatheringIsOneStepAndCanBeUndoneAmongOthers() {
        Position start = Position.of(List.of(new int[] {1, 2}, new int[] {3}, new int[0]), 0)
                .withSeed(7);
        Board board = new Board(start);

        board.shift(Step.Kind.PLACE, 0, 1, 1);
        int mark = board.mark();
        board.gather(2, new int[][] {{2, 3, 1}, {}, {}}, true);
        board.shift(Step.Kind.PLACE, 0, 1, 2);

        assertThat(board.redealsUsed()).isOne();
        assertThat(board.touchedSince(mark)).isEqualTo(0b111);
        assertThat(board.unwindTo(0))
                .extracting(Step::kind)
                .containsExactly(Step.Kind.PLACE, Step.Kind.GATHER, Step.Kind.PLACE);
        assertThat(board.position()).isEqualTo(start);
    }
}
