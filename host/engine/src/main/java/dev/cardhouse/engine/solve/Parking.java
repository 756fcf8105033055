package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts cards into cells only on the way to another move. Any win can put off filling a cell until the next move from or
 * onto that column, since waiting only leaves more cells free. So it is enough to try each move that parking would
 * uncover, and the many ways of filling cells to no purpose are never seen. For one thread.
 */
final class Parking {
    private static final int MOST_CELLS = 15;

    /** The groups that this is sound for. */
    record Lot(Group cells, Group columns) {
        /** Null unless parking a card changes nothing but its column and its cell. */
        static @Nullable Lot of(Rules rules, long cellPiles) {
            List<Group> holders = rules.groups(cellPiles);
            if (holders.size() != 1 || rules.goal().home() == 0) {
                return null;
            }
            Group cells = holders.get(0);
            List<Group> givers = rules.groups(cells.gapSources() & ~cellPiles);
            boolean quiet = rules.draw().isEmpty()
                    && rules.pairs().isEmpty()
                    && rules.forcedMoves().isEmpty()
                    && !rules.hidesCards()
                    && rules.piles().stream().allMatch(pile -> pile.coveredBy() == 0);
            return quiet && givers.size() == 1 && fit(rules, cells, givers.get(0))
                    ? new Lot(cells, givers.get(0))
                    : null;
        }

        private static boolean fit(Rules rules, Group cells, Group columns) {
            // Whatever a parked card does next, it must have been able to do from its column.
            boolean noDetours = rules.groups(~cells.piles()).stream()
                    .flatMap(group -> List.of(group.sources(), group.gapSources()).stream())
                    .allMatch(from -> (from & cells.piles()) == 0 || (columns.piles() & ~from) == 0);
            return noDetours
                    && cells.count() <= MOST_CELLS
                    && cells.capacity() == 1
                    && cells.building().starts() == Cards.ALL
                    && (columns.piles() & (rules.goal().home() | ~cells.gapSources())) == 0
                    && columns.capacity() == Group.UNLIMITED
                    && columns.runs() == null
                    && List.of(cells, columns).stream()
                            .allMatch(group ->
                                    group.keeps() == 0 && !group.building().startsSameRank());
        }
    }

    private final Hand hand;
    private final Board board;
    private final Referee referee;
    private final Group group;
    private final long cells;
    private final long columns;
    private final long otherTakers;
    private final long otherGivers;
    private final boolean symmetric;
    // A seat is a pile with some cards parked off it, and what it would then take. They are in order of that number.
    private final int[] seatPiles;
    private final long[] seatWants;
    private final int[] seatsEnd = new int[MOST_CELLS + 1];
    private final long[] wantedAt = new long[MOST_CELLS + 1];
    private boolean listingNear;

    Parking(Shape shape, Lot lot, Hand hand) {
        this.hand = hand;
        board = hand.board;
        referee = shape.rules.referee();
        group = lot.columns();
        cells = lot.cells().piles();
        columns = group.piles();
        otherTakers = referee.targets(Bits.first(columns)) & ~columns & ~cells;
        otherGivers = (group.sources() | group.gapSources()) & ~columns;
        symmetric = shape.alike[Bits.first(columns)] == columns;
        seatPiles = new int[shape.roles.length * (lot.cells().count() + 1)];
        seatWants = new long[seatPiles.length];
    }

    long cells() {
        return cells;
    }

    boolean hasRoom() {
        return (cells & ~board.occupied()) != 0;
    }

    /**
     * Adds an edge for each move to one of these piles that parking seems to allow: either the near ones, which park one
     * card and fill no gap, or all the others.
     */
    void list(long targets, boolean near, MoveList out) {
        int free = Math.min(Long.bitCount(cells & ~board.occupied()), near ? 1 : MOST_CELLS);
        if (free == 0) {
            return;
        }
        listingNear = near;
        findSeats(targets, free, out);
        for (long left = (columns | otherGivers) & board.occupied(); left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int deepest = Bits.has(columns, from) ? Math.min(free, board.size(from) - 1) : 0;
            for (int offSource = 0; offSource <= deepest; offSource++) {
                int card = board.card(from, board.size(from) - 1 - offSource);
                for (int offTarget = offSource == 0 ? 1 : 0; offSource + offTarget <= free; offTarget++) {
                    if (Bits.has(wantedAt[offTarget], card)) {
                        listSeats(from, card, offSource, offTarget, out);
                    }
                }
            }
        }
    }

    private void findSeats(long targets, int free, MoveList out) {
        boolean gapAtHand = symmetric && (columns & ~board.occupied()) != 0;
        int seats = 0;
        wantedAt[0] = 0;
        for (long left = (columns | otherTakers) & targets; left != 0; left &= left - 1) {
            seats = addSeat(seats, 0, Bits.first(left), referee.wants(board, Bits.first(left)));
        }
        seatsEnd[0] = seats;
        for (int off = 1; off <= free; off++) {
            wantedAt[off] = 0;
            for (long left = columns & board.occupied(); left != 0; left &= left - 1) {
                int pile = Bits.first(left);
                int staying = board.size(pile) - off;
                if (staying > 0 || (staying == 0 && !gapAtHand)) {
                    long wants = staying == 0
                            ? group.building().starts()
                            : group.building().onto().above(board.card(pile, staying - 1));
                    seats = addSeat(seats, off, pile, wants);
                    listReturns(pile, off, wants, out);
                }
            }
            seatsEnd[off] = seats;
        }
    }

    private int addSeat(int seat, int off, int pile, long wants) {
        seatPiles[seat] = pile;
        seatWants[seat] = wants;
        wantedAt[off] |= wants;
        return seat + 1;
    }

    /** A parked card may go back to its own column, once those beneath it are parked too. */
    private void listReturns(int pile, int off, long wants, MoveList out) {
        long free = cells & ~board.occupied();
        for (int i = 1; i < off; i++, free &= free - 1) {
            if (!listingNear && Bits.has(wants, board.card(pile, board.size(pile) - i))) {
                out.add(Edges.parked(0, off, Moves.of(Bits.first(free), pile, 1)));
            }
        }
    }

    private void listSeats(int from, int card, int offSource, int offTarget, MoveList out) {
        boolean last = symmetric && Bits.has(columns, from) && offSource == board.size(from) - 1;
        for (int seat = offTarget == 0 ? 0 : seatsEnd[offTarget - 1]; seat < seatsEnd[offTarget]; seat++) {
            int to = seatPiles[seat];
            if (Bits.has(seatWants[seat], card) && to != from) {
                boolean gap = Bits.has(columns, to) && offTarget == board.size(to);
                boolean near = !gap && offSource + offTarget == 1;
                if (near == listingNear && !(last && gap)) {
                    out.add(Edges.parked(offSource, offTarget, Moves.of(from, to, 1)));
                }
            }
        }
    }

    /** Plays a listed edge. If the referee refuses its move it returns false, and the caller takes back the rest. */
    boolean play(int edge) {
        int move = Edges.move(edge);
        park(Moves.to(move), Edges.offTarget(edge));
        park(Moves.from(move), Edges.offSource(edge));
        return hand.attempt(move);
    }

    private void park(int column, int count) {
        for (int i = 0; i < count; i++) {
            hand.play(Moves.of(column, Bits.first(cells & ~board.occupied()), 1));
        }
    }
}
