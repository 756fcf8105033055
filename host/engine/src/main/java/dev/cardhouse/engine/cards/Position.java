package dev.cardhouse.engine.cards;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Where every card lies, and how the redeals stand. Piles are numbered as the rules list them. Immutable. */
public final class Position {
    private final byte[] cards;
    private final byte[] ends;
    private final int redeals;
    private final long seed;

    Position(byte[] cards, byte[] ends, int redeals, long seed) {
        this.seed = seed;
        this.cards = cards;
        this.ends = ends;
        this.redeals = redeals;
    }

    /** Lays out piles, each from bottom to top. */
    public static Position of(List<int[]> piles, int redealsUsed) {
        int total = 0;
        for (int[] pile : piles) {
            total += pile.length;
        }
        if (total > Moves.MOST_CARDS) {
            throw new IllegalArgumentException("A position holds at most " + Moves.MOST_CARDS + " cards.");
        }
        byte[] cards = new byte[total];
        byte[] ends = new byte[piles.size()];
        int at = 0;
        for (int pile = 0; pile < ends.length; pile++) {
            for (int card : piles.get(pile)) {
                cards[at++] = (byte) card;
            }
            ends[pile] = (byte) at;
        }
        return new Position(cards, ends, redealsUsed, 0);
    }

    public Position withSeed(long newSeed) {
        return new Position(cards, ends, redeals, newSeed);
    }

    /** What decides a shuffle in play. It is 0 in a game that has none. */
    public long seed() {
        return seed;
    }

    /** The position as the player knows it, with one and the same card for each that is face down, and no seed. */
    public Position veiled() {
        byte[] seen = cards.clone();
        for (int i = 0; i < seen.length; i++) {
            seen[i] = (byte) Math.min(seen[i], Cards.DOWN);
        }
        return new Position(seen, ends, redeals, 0);
    }

    public int pileCount() {
        return ends.length;
    }

    public int cardCount() {
        return cards.length;
    }

    public int size(int pile) {
        return Byte.toUnsignedInt(ends[pile]) - start(pile);
    }

    /** Index 0 is the bottom card. */
    public int card(int pile, int index) {
        return cards[start(pile) + index];
    }

    /** The top card of a pile that has one. */
    public int top(int pile) {
        return card(pile, size(pile) - 1);
    }

    /** A copy of a pile, from bottom to top. */
    public int[] cards(int pile) {
        int[] copy = new int[size(pile)];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = card(pile, i);
        }
        return copy;
    }

    /** Counted only in games that limit them. */
    public int redealsUsed() {
        return redeals;
    }

    public boolean hasHiddenCards() {
        for (byte card : cards) {
            if (Cards.isDown(card)) {
                return true;
            }
        }
        return false;
    }

    private int start(int pile) {
        return pile == 0 ? 0 : Byte.toUnsignedInt(ends[pile - 1]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && redeals == that.redeals
                && seed == that.seed
                && Arrays.equals(ends, that.ends)
                && Arrays.equals(cards, that.cards);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(cards) * 31 + Arrays.hashCode(ends)) * 31 + redeals;
    }

    @Override
    public String toString() {
        StringJoiner piles = new StringJoiner(" | ");
        for (int pile = 0; pile < ends.length; pile++) {
            piles.add(String.join(
                    " ", Arrays.stream(cards(pile)).mapToObj(Cards::code).toList()));
        }
        return piles.toString();
    }
}
