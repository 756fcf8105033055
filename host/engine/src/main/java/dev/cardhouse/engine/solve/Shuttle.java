package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Referee;

/**
 * Moves a run where only single cards may move, by way of cells, parking piles and gaps. The search could find these
 * moves one by one, but the positions on the way look worse than either end, so it would find them late. For one thread.
 */
final class Shuttle {
    private static final int MOST_GAPS = 4;

    private final Shape shape;
    private final Hand hand;
    private final Board board;
    private final long builders;
    private final long cells;
    private final boolean hasParks;
    private final Group[] groups;
    private final long[] parking;
    private final int[] parked = new int[Moves.MOST_CARDS];

    Shuttle(Shape shape, Hand hand) {
        this.shape = shape;
        this.hand = hand;
        board = hand.board;
        // Each move that is judged costs a call to a veto, which is too dear for a short cut.
        builders = shape.rules.vetoes().isEmpty() ? shape.piles(Role.BUILD) : 0;
        cells = shape.piles(Role.CELL);
        hasParks = shape.piles(Role.PARK) != 0;
        groups = new Group[shape.roles.length];
        parking = new long[groups.length];
        long holders = shape.piles(Role.CELL, Role.PARK);
        for (int pile = 0; pile < groups.length; pile++) {
            groups[pile] = shape.rules.pile(pile).group();
            parking[pile] = holders & shape.rules.referee().targets(pile) & groups[pile].sources();
        }
    }

    /** Adds the runs that there seems to be room to move, each as if it were one move of a group. */
    void list(MoveList out) {
        if ((~board.occupied() & (builders | cells)) == 0 && !hasParks) {
            return;
        }
        long occupied = builders & board.occupied();
        long wanted = 0;
        for (long left = occupied; left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            wanted |= groups[pile].building().onto().above(board.top(pile));
        }
        for (long left = occupied; left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int length = Referee.runLength(board, from, groups[from].building().onto(), board.size(from));
            if (length > 1) {
                listFrom(from, length, wanted, out);
            }
        }
    }

    private void listFrom(int from, int length, long wanted, MoveList out) {
        Group group = groups[from];
        long gaps = group.piles() & ~board.occupied();
        int room = room(from);
        int most = Math.min(length, most(room, gaps));
        for (int count = 2; count <= most; count++) {
            int card = board.card(from, board.size(from) - count);
            long hosts = Bits.has(wanted, card) ? group.piles() & board.occupied() & ~(1L << from) : 0;
            for (; hosts != 0; hosts &= hosts - 1) {
                if (group.building().onto().allows(board.top(Bits.first(hosts)), card)) {
                    out.add(Edges.run(Moves.of(from, Bits.first(hosts), count)));
                }
            }
        }
        if (gaps != 0 && length < board.size(from) && length <= most(room, gaps & gaps - 1)) {
            out.add(Edges.run(Moves.of(from, Bits.first(gaps), length)));
        }
    }

    /** Plays a listed run. If the referee refuses a step it returns false, and the caller takes back the rest. */
    boolean play(int move) {
        int from = Moves.from(move);
        long gaps = groups[from].piles() & ~board.occupied() & ~(1L << Moves.to(move));
        return carry(from, Moves.to(move), Moves.count(move), room(from), gaps);
    }

    private boolean carry(int from, int to, int count, int room, long gaps) {
        if (count > room + 1) {
            long others = gaps & gaps - 1;
            int gap = Bits.first(gaps);
            int aside = Math.max(1, count - most(room, others));
            return gaps != 0
                    && carry(from, gap, aside, room, others)
                    && carry(from, to, count - aside, room, others)
                    && carry(gap, to, aside, room, others);
        }
        long places = parking[from];
        for (int i = 0; i < count - 1; i++) {
            while (places != 0 && roomIn(Bits.first(places)) == 0) {
                places &= places - 1;
            }
            parked[i] = Bits.first(places);
            if (places == 0 || !hand.attempt(Moves.of(from, parked[i], 1))) {
                return false;
            }
        }
        boolean allowed = hand.attempt(Moves.of(from, to, 1));
        for (int i = count - 2; allowed && i >= 0; i--) {
            allowed = hand.attempt(Moves.of(parked[i], to, 1));
        }
        return allowed;
    }

    private int room(int from) {
        int room = 0;
        for (long left = parking[from]; left != 0; left &= left - 1) {
            room += roomIn(Bits.first(left));
        }
        return room;
    }

    private int roomIn(int pile) {
        return Math.max(0, (shape.roles[pile] == Role.CELL ? 1 : groups[pile].capacity()) - board.size(pile));
    }

    private static int most(int room, long gaps) {
        return (room + 1) << Math.min(Long.bitCount(gaps), MOST_GAPS);
    }
}
