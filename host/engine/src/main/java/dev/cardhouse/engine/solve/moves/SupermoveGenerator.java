package dev.cardhouse.engine.solve.moves;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.weights.Role;

/**
 * Moves a run where only single cards may move, by way of cells, parking piles and gaps. The search could find these
 * moves one by one, but the positions on the way look worse than either end, so it would find them late. For one thread.
 */
final class SupermoveGenerator {
    private static final int MOST_GAPS = 4;

    private final GameAnalysis analysis;
    private final MoveRecorder recorder;
    private final Board board;
    private final long builders;
    private final long cells;
    private final boolean hasParks;
    private final PileKind[] kinds;
    private final long[] parking;
    private final int[] parked = new int[Moves.MOST_CARDS];

    SupermoveGenerator(GameAnalysis analysis, MoveRecorder recorder) {
        this.analysis = analysis;
        this.recorder = recorder;
        board = recorder.board;
        // Each move that is judged costs a call to a veto, which is too dear for a short cut.
        builders = analysis.rules.vetoes().isEmpty() ? analysis.piles(Role.BUILD) : 0;
        cells = analysis.piles(Role.CELL);
        hasParks = analysis.piles(Role.PARK) != 0;
        kinds = new PileKind[analysis.roles.length];
        parking = new long[kinds.length];
        long holders = analysis.piles(Role.CELL, Role.PARK);
        for (int pile = 0; pile < kinds.length; pile++) {
            kinds[pile] = analysis.rules.pile(pile).kind();
            parking[pile] = holders & analysis.rules.flow().targets(pile) & kinds[pile].sources();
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
            wanted |= kinds[pile].building().onto().above(board.top(pile));
        }
        for (long left = occupied; left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int length = Runs.length(board, from, kinds[from].building().onto(), board.size(from));
            if (length > 1) {
                listFrom(from, length, wanted, out);
            }
        }
    }

    private void listFrom(int from, int length, long wanted, MoveList out) {
        PileKind kind = kinds[from];
        long gaps = kind.piles() & ~board.occupied();
        int room = room(from);
        int most = Math.min(length, most(room, gaps));
        for (int count = 2; count <= most; count++) {
            int card = board.card(from, board.size(from) - count);
            long bases = Bits.has(wanted, card) ? kind.piles() & board.occupied() & ~(1L << from) : 0;
            for (; bases != 0; bases &= bases - 1) {
                if (kind.building().onto().allows(board.top(Bits.first(bases)), card)) {
                    out.add(Edges.run(Moves.of(from, Bits.first(bases), count)));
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
        long gaps = kinds[from].piles() & ~board.occupied() & ~(1L << Moves.to(move));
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
            if (places == 0 || !recorder.attempt(Moves.of(from, parked[i], 1))) {
                return false;
            }
        }
        boolean allowed = recorder.attempt(Moves.of(from, to, 1));
        for (int i = count - 2; allowed && i >= 0; i--) {
            allowed = recorder.attempt(Moves.of(parked[i], to, 1));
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
        return Math.max(0, (analysis.roles[pile] == Role.CELL ? 1 : kinds[pile].capacity()) - board.size(pile));
    }

    private static int most(int room, long gaps) {
        return (room + 1) << Math.min(Long.bitCount(gaps), MOST_GAPS);
    }
}
