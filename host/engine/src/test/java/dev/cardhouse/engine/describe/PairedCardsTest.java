package dev.cardhouse.engine.describe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class PairedCardsTest {
    @Test
    void withinOnePileTheTopCardPairsWithTheSecondOrWithTheBottom() {
        Position waste = Position.of(List.of(new int[] {1, 2, 3, 4}), 0);

        assertThat(Narration.pairedCards(waste, Moves.of(0, 0, 1))).containsExactly(4, 3);
        assertThat(Narration.pairedCards(waste, Moves.ofBottom(0, 0))).containsExactly(1, 4);
    }
}
