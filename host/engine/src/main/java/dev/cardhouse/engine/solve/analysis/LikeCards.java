package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Leaves a pile's last card alone while a like card tops another pile of its kind. The piles never gain a card and must
 * all be emptied, so a win that takes the last card now takes the other one later. It could as well take them the other
 * way round: no rule tells the two apart, and the last card covers nothing meanwhile. Immutable.
 */
public final class LikeCards {
    private final long piles;
    private final long[] alike;

    private LikeCards(Rules rules, long piles) {
        this.piles = piles;
        alike = alike(rules);
    }

    /** For each card, the set of those of its rank that no pile's building rule tells from it. */
    private static long[] alike(Rules rules) {
        long[] alike = new long[Cards.FACES];
        Arrays.setAll(
                alike,
                card -> Bits.where(
                        Cards.ofRank(Cards.rank(card)),
                        other -> rules.kinds().stream().allMatch(kind -> treatsAlike(kind, card, other))));
        return alike;
    }

    /** For each card, face up or down, the first card that plays as it does, lying the same way up. */
    static int[] standIns(Rules rules) {
        long[] alike = alike(rules);
        int[] standIns = new int[2 * Cards.DOWN];
        for (int card = 0; card < Cards.FACES; card++) {
            standIns[card] = Bits.first(alike[card]);
            standIns[card | Cards.DOWN] = standIns[card] | Cards.DOWN;
        }
        return standIns;
    }

    /** Null unless one kind of several piles only gives cards, and has to give them all. */
    static @Nullable LikeCards of(Rules rules, long feeds) {
        long giving = feeds
                & rules.flow().playable()
                & rules.goal().toEmpty()
                & ~rules.flow().watched();
        return rules.kinds(giving).stream()
                .filter(kind -> kind.count() > 1 && (kind.piles() & ~giving) == 0 && kind.keeps() == 0)
                .filter(kind -> Bits.stream(kind.piles()).noneMatch(rules::isStock))
                .filter(kind -> Bits.stream(kind.piles())
                                .mapToLong(rules.flow()::targets)
                                .distinct()
                                .count()
                        == 1)
                .findFirst()
                .map(kind -> new LikeCards(rules, kind.piles()))
                .orElse(null);
    }

    private static boolean treatsAlike(PileKind kind, int card, int other) {
        CardRelation onto = kind.building().onto();
        return Bits.has(kind.building().starts(), card)
                        == Bits.has(kind.building().starts(), other)
                && onto.above(card) == onto.above(other)
                && Bits.stream(Cards.ALL).allMatch(base -> onto.allows(base, card) == onto.allows(base, other));
    }

    /** The set of piles whose last card can wait. */
    public long waiting(Board board) {
        long offered = 0;
        long single = 0;
        for (long left = piles & board.occupied(); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            single |= board.size(pile) == 1 ? 1L << pile : 0;
            offered |= board.size(pile) == 1 ? 0 : alike[Cards.face(board.top(pile))];
        }
        long waiting = 0;
        for (; single != 0; single &= single - 1) {
            int card = Cards.face(board.top(Bits.first(single)));
            waiting |= Bits.has(offered, card) ? Long.lowestOneBit(single) : 0;
            offered |= alike[card];
        }
        return waiting;
    }
}
