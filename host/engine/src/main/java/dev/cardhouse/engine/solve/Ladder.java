package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.Building;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one order in which cards can go to the foundations: chains that begin at a starting card, with a foundation for
 * each copy of each chain. Immutable.
 */
final class Ladder {
    private final Group home;
    private final long starts;
    private final long[] upTo = new long[2 * Cards.DOWN];
    private final long[] rungs;
    private final int copies;

    private Ladder(Group home, long starts, int copies) {
        this.home = home;
        this.starts = starts;
        this.copies = copies;
        rungs = new long[Cards.FACES];
    }

    /** The cards that begin the foundations of this deal. None if that is not settled, or one is out of order. */
    static long starts(Rules rules, Board board) {
        long piles = rules.goal().home();
        if (piles == 0) {
            return 0;
        }
        Group home = rules.pile(Bits.first(piles)).group();
        Building building = home.building();
        long begun = piles & board.occupied();
        long starts = building.starts();
        if (begun == piles && (home.keeps() > 0 || (rules.referee().sources() & piles) == 0)) {
            // None will ever be empty again, so there may be no rule for starting one.
            starts = Bits.stream(piles)
                    .mapToLong(pile -> 1L << Cards.face(board.card(pile, 0)))
                    .reduce(0, (all, card) -> all | card);
        } else if (building.startsSameRank()) {
            starts = begun == 0 ? 0 : Cards.ofRank(Cards.rank(board.card(Bits.first(begun), 0)));
        }
        for (; begun != 0; begun &= begun - 1) {
            int pile = Bits.first(begun);
            int size = board.size(pile);
            int bottom = board.card(pile, 0);
            if (Cards.isDown(bottom)
                    || !Bits.has(starts, bottom)
                    || Referee.runLength(board, pile, building.onto(), size) < size) {
                return 0;
            }
        }
        return starts;
    }

    /** Null if the foundations leave the player a choice of order, or are not alike. */
    static @Nullable Ladder of(Rules rules, long starts) {
        List<Group> homes = rules.groups(rules.goal().home());
        long pack = 0;
        for (int card = 0; card < Cards.FACES; card++) {
            pack |= rules.pack().copies(card) > 0 ? 1L << card : 0;
        }
        if (homes.size() != 1 || (starts & pack) == 0) {
            return null;
        }
        Ladder ladder = new Ladder(homes.get(0), starts & pack, rules.pack().copies(Bits.first(pack)));
        boolean even = Bits.stream(pack).allMatch(card -> rules.pack().copies(card) == ladder.copies);
        boolean room = ladder.home.count() >= Long.bitCount(ladder.starts) * ladder.copies;
        return even && room && ladder.climb(pack) ? ladder : null;
    }

    private boolean climb(long pack) {
        long reached = 0;
        for (int start : Bits.members(starts)) {
            long chain = 0;
            long next = 1L << start;
            while (next != 0 && Long.bitCount(chain) < home.capacity() && !(copies == 1 && (next & chain) != 0)) {
                if (Long.bitCount(next) > 1 || (next & (reached | chain)) != 0) {
                    return false;
                }
                int card = Bits.first(next);
                rungs[Long.bitCount(chain)] |= next;
                chain |= next;
                upTo[card] = chain;
                next = home.building().onto().above(card) & pack;
            }
            reached |= chain;
        }
        return reached == pack;
    }

    /** Every card of the pack. */
    long cards() {
        return Arrays.stream(rungs).reduce(0, (all, rung) -> all | rung);
    }

    Group home() {
        return home;
    }

    /** The cards that go home after this many others of their chain. */
    long rung(int height) {
        return height < rungs.length ? rungs[height] : 0;
    }

    int height(int card) {
        return Math.max(0, Long.bitCount(upTo[card]) - 1);
    }

    /** The cards that must be home before this one. */
    long before(int card) {
        return upTo[card] & ~(1L << card);
    }

    /** The cards of which every copy is home. */
    long allHome(Board board) {
        long begun = home.piles() & board.occupied();
        long all = 0;
        for (long left = begun; left != 0; left &= left - 1) {
            long chain = upTo[board.top(Bits.first(left))];
            all |= copies == 1 || foundationsWith(board, begun, chain) >= copies ? chain : 0;
        }
        return all;
    }

    private int foundationsWith(Board board, long begun, long chain) {
        int count = 0;
        for (long left = begun; left != 0; left &= left - 1) {
            count += (chain & ~upTo[board.top(Bits.first(left))]) == 0 ? 1 : 0;
        }
        return count;
    }

    /** The cards that some foundation takes next. */
    long wanted(Board board) {
        long wanted = 0;
        long begun = 0;
        for (long left = home.piles() & board.occupied(); left != 0; left &= left - 1) {
            int top = board.top(Bits.first(left));
            wanted |= home.building().onto().above(top);
            begun |= upTo[top];
        }
        boolean gap = (home.piles() & ~board.occupied()) != 0;
        return (wanted & ~starts) | (gap ? starts & (copies == 1 ? ~begun : -1L) : 0);
    }

    /** The cards that follow these. */
    long after(long cards) {
        long next = 0;
        for (long left = cards; left != 0; left &= left - 1) {
            next |= home.building().onto().above(Bits.first(left));
        }
        return next & ~starts;
    }
}
