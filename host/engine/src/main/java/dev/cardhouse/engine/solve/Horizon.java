package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How far a player can see: a search that may not peek stops at the first card that it would turn up. Immutable. */
final class Horizon {
    /** For a search that knows every card. */
    static final Horizon NONE = new Horizon(new int[Long.SIZE], new int[Long.SIZE], 0);

    private final int[] faceDown;
    private final int[] unknown;
    private final long hiding;

    private Horizon(int[] faceDown, int[] unknown, long hiding) {
        this.faceDown = faceDown;
        this.unknown = unknown;
        this.hiding = hiding;
    }

    static Horizon of(Shape shape, Position position) {
        int[] faceDown = new int[position.pileCount()];
        long hiding = 0;
        for (int pile = 0; pile < faceDown.length; pile++) {
            for (int i = 0; i < position.size(pile); i++) {
                if (Cards.isDown(position.card(pile, i))) {
                    faceDown[pile] = i + 1;
                    hiding |= 1L << pile;
                }
            }
        }
        // The card that a refill brings to such a pile is not known, so the one that it replaces is not priced either.
        int[] unknown = faceDown.clone();
        for (int pile : Bits.members(hiding == 0 ? 0 : shape.piles(Role.SUPPLY) & ~shape.feeds)) {
            unknown[pile] = Moves.MOST_CARDS;
        }
        return new Horizon(faceDown, unknown, hiding);
    }

    /** The position with one and the same card in place of each that is face down. All that reads it cannot peek. */
    static Position veiled(Position position) {
        List<int[]> piles = new ArrayList<>();
        for (int pile = 0; pile < position.pileCount(); pile++) {
            int[] cards = position.cards(pile);
            Arrays.setAll(cards, i -> Math.min(cards[i], Cards.DOWN));
            piles.add(cards);
        }
        return Position.of(piles, position.redealsUsed());
    }

    boolean hides(int pile) {
        return Bits.has(hiding, pile);
    }

    /** How many of a pile's bottom cards may not be read. */
    int unknown(int pile) {
        return unknown[pile];
    }

    /** Whether a card that was face down at the start has been turned up. */
    boolean isCrossed(Board board) {
        for (long left = hiding; left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            if (board.size(pile) < faceDown[pile] || !Cards.isDown(board.card(pile, faceDown[pile] - 1))) {
                return true;
            }
        }
        return false;
    }
}
