package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.weights.Role;
import java.util.Arrays;

/** How far a player can see: a search that may not peek stops at the first card that it would turn up. Immutable. */
public final class Horizon {
    /** For a search that knows every card. */
    public static final Horizon NONE = new Horizon(new int[Long.SIZE], new int[Long.SIZE], 0, false, false);

    private final int[] faceDown;
    private final int[] unknown;
    private final long hiding;

    private final boolean endsAtGathering;
    private final boolean veiled;

    private Horizon(int[] faceDown, int[] unknown, long hiding, boolean endsAtGathering, boolean veiled) {
        this.veiled = veiled;
        this.endsAtGathering = endsAtGathering;
        this.faceDown = faceDown;
        this.unknown = unknown;
        this.hiding = hiding;
    }

    public static Horizon of(GameAnalysis analysis, Position position) {
        int[] faceDown = new int[position.pileCount()];
        Arrays.setAll(faceDown, pile -> faceDownDepth(position.cards(pile)));
        Rules rules = analysis.rules;
        return of(analysis, faceDown, rules.shufflesInPlay() || rules.flow().hiding() != 0);
    }

    /** How many cards reach from the bottom up to the last that is face down. */
    public static int faceDownDepth(int[] pile) {
        int depth = pile.length;
        while (depth > 0 && !Cards.isDown(pile[depth - 1])) {
            depth--;
        }
        return depth;
    }

    /** How many face-down cards lie at the bottoms of all the piles. */
    public static int faceDownCards(Board board) {
        int count = 0;
        for (int pile = 0; pile < board.pileCount(); pile++) {
            for (int i = 0; i < board.size(pile) && Cards.isDown(board.card(pile, i)); i++) {
                count++;
            }
        }
        return count;
    }

    /** For a player who knows every card but this many at the bottom of each pile. */
    public static Horizon of(GameAnalysis analysis, int[] faceDown, boolean endsAtGathering) {
        long hiding = 0;
        for (int pile = 0; pile < faceDown.length; pile++) {
            hiding |= faceDown[pile] > 0 ? 1L << pile : 0;
        }
        // The card that a refill brings to such a pile is not known, so the one that it replaces is not priced either.
        int[] unknown = faceDown.clone();
        for (int pile : Bits.members(
                hiding == 0 ? 0 : analysis.piles(Role.SUPPLY, Role.WASTE, Role.RESERVE) & ~analysis.feeds)) {
            unknown[pile] = Moves.MOST_CARDS;
        }
        return new Horizon(faceDown.clone(), unknown, hiding, endsAtGathering, false);
    }

    /** The same, for a search that may turn cards up, but may not judge a position by those that are face down. */
    public Horizon veiled() {
        return new Horizon(faceDown, unknown, hiding, endsAtGathering, true);
    }

    public boolean hides(int pile) {
        return Bits.has(hiding, pile);
    }

    /** Whether the pile has a top card that may be read. */
    public boolean shows(Board board, int pile) {
        return board.size(pile) > unknown[pile];
    }

    /** How many of a pile's bottom cards may not be read. */
    public int unknown(Board board, int pile) {
        int count = unknown[pile];
        while (veiled && count < board.size(pile) && Cards.isDown(board.card(pile, count))) {
            count++;
        }
        return count;
    }

    /** Whether a card that was face down at the start has been turned up, or the cards have been dealt again unseen. */
    public boolean isCrossed(Board board) {
        if (endsAtGathering && board.hasGathered()) {
            return true;
        }
        for (long left = hiding; left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            if (board.size(pile) < faceDown[pile] || !Cards.isDown(board.card(pile, faceDown[pile] - 1))) {
                return true;
            }
        }
        return false;
    }
}
