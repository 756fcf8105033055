package dev.cardhouse.engine.solve.bounds;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How deep a proof has looked into each pile of one position. A loss is remembered by those cards alone, so it holds for
 * every position that has them, whatever lies beneath. The losses form a decision tree: each node names the pile to read
 * next, and the card found there chooses the branch. A proof must read a card before it moves or marks it.
 */
final class CardsRead {
    /** The index to read down to in order to learn that a pile ends there. */
    static final int ALL = -1;

    private static final int LOST = -1;

    private final Map<Long, Integer> tree;
    private final Board board;
    private final @Nullable CardsRead earlier;
    private final int[] lowest;
    private long node;

    /**
     * Begins with nothing read.
     *
     * @param root stands for all about the position that is known without reading
     * @param earlier the position that this one was reached from, whose proof reads whatever this one does
     */
    CardsRead(Map<Long, Integer> tree, long root, Board board, @Nullable CardsRead earlier) {
        this.tree = tree;
        this.board = board;
        this.earlier = earlier;
        node = root;
        lowest = new int[board.pileCount()];
        Arrays.setAll(lowest, board::size);
    }

    /** Reads as far as the tree leads. A card in the set of marked ones counts as another card. */
    boolean isKnownLost(long marked) {
        Integer pile = tree.get(node);
        for (; pile != null && pile != LOST; pile = tree.get(node)) {
            readNext(pile, marked);
        }
        return pile != null;
    }

    void readDownTo(int index, int pile, long marked) {
        while (lowest[pile] > index) {
            tree.put(node, pile);
            readNext(pile, marked);
        }
    }

    private void readNext(int pile, long marked) {
        int index = --lowest[pile];
        int card = index == ALL ? Cards.FACES : board.card(pile, index);
        node = Bits.mix(Bits.mix(node + pile + 1) + 2L * card + (marked >>> card & 1));
        if (earlier != null) {
            earlier.readDownTo(index, pile, marked);
        }
    }

    void rememberLoss() {
        tree.put(node, LOST);
    }
}
