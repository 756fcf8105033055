package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves positions lost by counting. Where a card can leave only by being built on a pile that it never leaves again,
 * it needs a <em>host</em> to lie on, and no host serves twice. So no set of cards may outnumber the hosts that are left
 * for it (Hall's condition). Immutable.
 */
final class Hosts {
    // Any sets are sound to check, and more than these cost more than they save.
    private static final int MOST_SETS = 64;

    private final long takers;
    private final long toClear;
    private final long givers;
    private final long[] guests;
    private final long[] hosts;

    private Hosts(Rules rules, Group group, long losing) {
        long redrawn = rules.draw()
                .map(draw -> 1L << draw.stock() | (draw.redeals() > 0 ? draw.targets() : 0))
                .orElse(0L);
        takers = group.piles();
        toClear = rules.goal().toEmpty() & ~redrawn & ~takers;
        givers = losing | toClear;
        CardRelation onto = group.building().onto();
        guests = sets(onto).stream().mapToLong(Long::longValue).toArray();
        hosts = new long[guests.length];
        for (int i = 0; i < guests.length; i++) {
            for (int card = 0; card < Cards.FACES; card++) {
                hosts[i] |= (onto.above(card) & guests[i]) == 0 ? 0 : 1L << card;
            }
        }
    }

    /** Null where these rules allow no proof. The piles that are losing are those that a card can ever leave. */
    static @Nullable Hosts of(Rules rules, long losing) {
        List<Group> takers = rules.groups().stream()
                .filter(group -> (group.sources() | group.gapSources()) != 0)
                .toList();
        boolean sound = takers.size() == 1
                && (takers.get(0).piles() & losing) == 0
                && takers.get(0).runs() == null
                && rules.pairs().isEmpty()
                && rules.forcedMoves().isEmpty()
                && Bits.stream(Cards.ALL).allMatch(card -> rules.pack().copies(card) <= 1);
        return sound ? new Hosts(rules, takers.get(0), losing) : null;
    }

    /** The cards that share their hosts, and then ever larger unions of those which compete for some. */
    private static List<Long> sets(CardRelation onto) {
        List<Long> kinds = Bits.stream(Cards.ALL)
                .mapToObj(card -> alike(onto, card))
                .distinct()
                .toList();
        List<Long> sets = new ArrayList<>(kinds);
        for (int i = 0; i < sets.size(); i++) {
            for (long kind : kinds) {
                long set = sets.get(i);
                boolean compete = Bits.stream(Cards.ALL)
                        .anyMatch(host -> (onto.above(host) & set) != 0 && (onto.above(host) & kind) != 0);
                if (compete && sets.size() < MOST_SETS && !sets.contains(set | kind)) {
                    sets.add(set | kind);
                }
            }
        }
        return sets;
    }

    private static long alike(CardRelation onto, int card) {
        long alike = Cards.ALL;
        for (int host = 0; host < Cards.FACES; host++) {
            alike &= onto.allows(host, card) ? onto.above(host) : ~onto.above(host);
        }
        return alike;
    }

    /** Reads face-down cards. */
    boolean areTooFew(Board board) {
        long waiting = cards(board, toClear);
        long free = waiting | cards(board, givers & ~toClear);
        for (long left = takers & board.occupied(); left != 0; left &= left - 1) {
            free |= 1L << Cards.face(board.top(Bits.first(left)));
        }
        int gaps = Long.bitCount(takers & ~board.occupied());
        for (int i = 0; i < guests.length; i++) {
            if (Long.bitCount(waiting & guests[i]) > Long.bitCount(free & hosts[i]) + gaps) {
                return true;
            }
        }
        return false;
    }

    private static long cards(Board board, long piles) {
        long cards = 0;
        for (long left = piles & board.occupied(); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            for (int i = board.size(pile) - 1; i >= 0; i--) {
                cards |= 1L << Cards.face(board.card(pile, i));
            }
        }
        return cards;
    }
}
