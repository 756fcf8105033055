package dev.cardhouse.engine.solve.eval;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Redeal;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Gives 64 bits that are the same for positions which play alike. It is a sum over the piles, so that piles of one kind
 * can change places, and so that a move costs only the piles it touched. Fingerprints can be compared only among the
 * positions that follow from one start. For one thread.
 */
public final class Fingerprint {
    private static final long ODD = 0x9E3779B97F4A7C15L;
    private static final long[] POOLED =
            new SplittableRandom(2).longs(Cards.FACES).toArray();

    /** The fingerprint of one board, with the part of each pile. It is overwritten by the next. */
    public final class Keys {
        private long whole;
        private long touched;
        private boolean isBase;

        public long whole() {
            return whole;
        }

        /** The piles in which the board differs from the base before it. */
        long touched() {
            return touched;
        }

        long ofPile(int pile) {
            return !isBase && Bits.has(touched, pile) ? trial[pile] : parts[pile];
        }

        private Keys of(long total, long changed, boolean base) {
            whole = total + (cycle == null ? board.redealsUsed() * ODD : 0);
            touched = changed;
            isBase = base;
            return this;
        }
    }

    private final Keys keys = new Keys();

    private final GameAnalysis analysis;
    private final Board board;
    private final PileKind[] kinds;
    private final int[] standIns;
    private final long[] salts;
    private final long[] lastSalts;
    private final long[] parts;
    private final long[] trial;

    private final @Nullable DrawRule cycle;
    private final long cycling;
    private final long pooling;
    private long sum;

    /**
     * Sets up fingerprints for the positions that follow from a board.
     *
     * @param lateDraws whether to ignore how far a stock has been drawn, where drawing on comes back to that point
     * @param pooling the piles in which a card that is built on another counts the same wherever it lies
     */
    public Fingerprint(GameAnalysis analysis, Board board, boolean lateDraws, long pooling) {
        this.pooling = pooling;
        this.analysis = analysis;
        this.board = board;
        standIns = analysis.standIns;
        int piles = analysis.roles.length;
        kinds = new PileKind[piles];
        salts = new long[piles];
        lastSalts = new long[piles];
        parts = new long[piles];
        trial = new long[piles];
        for (int pile = 0; pile < piles; pile++) {
            kinds[pile] = analysis.rules.pile(pile).kind();
            salts[pile] = Bits.mix((Bits.first(analysis.alike[pile]) + 1) * ODD);
            lastSalts[pile] = Bits.mix((Bits.first(analysis.alikeAtLast[pile]) + 1) * ODD);
        }

        DrawRule talon = analysis.talon;
        cycle = lateDraws && talon != null && talon.redeals() == Redeal.UNLIMITED ? talon : null;
        cycling = cycle == null ? 0 : analysis.talonPiles();
    }

    /** Makes the board the new base. It must differ from the last base in these piles only. */
    public Keys rebase(long touched) {
        for (long left = widen(touched); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            long part = part(pile);
            sum += part - parts[pile];
            parts[pile] = part;
        }
        return keys.of(sum, touched, true);
    }

    /** The fingerprint of the board, which differs from the base in these piles only. */
    public Keys with(long touched) {
        long total = sum;
        for (long left = widen(touched); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            trial[pile] = part(pile);
            total += trial[pile] - parts[pile];
        }
        return keys.of(total, touched, false);
    }

    private long widen(long touched) {
        if ((touched & analysis.finalStock) != 0) {
            return Bits.below(parts.length);
        }
        return (touched & cycling) == 0 ? touched : touched | cycling;
    }

    private long part(int pile) {
        int size = board.size(pile);
        long hash = (analysis.finalStock & board.occupied()) == 0 ? lastSalts[pile] : salts[pile];
        if (cycle != null && Bits.has(cycling, pile)) {
            return pile == cycle.stock() ? 0 : cyclePart(cycle, pile);
        } else if (size == 0) {
            return 0;
        } else if (Bits.has(analysis.feeds, pile)) {
            return Bits.mix(hash + (size << 8 | board.top(pile)) * ODD);
        } else if (Bits.has(analysis.sinks, pile)) {
            PileKind kind = kinds[pile];
            int room = kind.capacity() == PileKind.UNLIMITED ? 0 : size;
            int base = kind.building().startsSameRank() ? Cards.rank(board.card(pile, 0)) : 0;
            return Bits.mix(hash + (kind.building().onto().above(board.top(pile)) << 12 | room << 4 | base) * ODD);
        }
        long pooled = 0;
        if (Bits.has(pooling, pile)) {
            CardRelation onto = kinds[pile].building().onto();
            for (; size > 1 && onto.allows(board.card(pile, size - 2), board.card(pile, size - 1)); size--) {
                pooled += POOLED[Cards.face(board.card(pile, size - 1))];
            }
        }
        for (int i = 0; i < size; i++) {
            hash = (hash + standIns[board.card(pile, i)]) * ODD;
        }
        return Bits.mix(hash) + pooled;
    }

    private long cyclePart(DrawRule draw, int waste) {
        long hash = salts[waste];
        int drawn = board.size(waste);
        int undrawn = board.size(draw.stock());
        for (int i = 0; i < drawn; i++) {
            hash = (hash + standIns[Cards.face(board.card(waste, i))]) * ODD;
        }
        for (int i = undrawn - 1; i >= 0; i--) {
            hash = (hash + standIns[Cards.face(board.card(draw.stock(), i))]) * ODD;
        }
        boolean comesRound = undrawn == 0 || drawn % draw.cards() == 0;
        return Bits.mix(Bits.mix(hash) + (comesRound ? 0 : drawn));
    }
}
