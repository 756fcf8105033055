package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Ruling;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes the wandering out of a line of moves that wins. */
final class Shortener {
    private static final int MOST_ROUNDS = 4;

    // A detour longer than this is seldom idle, and checking them all would take quadratic time.
    private static final int LONGEST_DETOUR = 120;

    private final Shape shape;
    private final Rules rules;
    private final Position start;
    private final Board board;
    private final BooleanSupplier stop;

    /** The last step at which a line passes each position. Boxed keys would cost more than a short search. */
    private static final class Places {
        private final long[] fingerprints;
        private final int[] steps;

        Places(int most) {
            fingerprints = new long[8 * Integer.highestOneBit(most)];
            steps = new int[fingerprints.length];
        }

        void put(long fingerprint, int step) {
            int slot = slot(fingerprint);
            fingerprints[slot] = fingerprint;
            steps[slot] = step;
        }

        /** Gives 0 for a position off the line. */
        int get(long fingerprint) {
            return steps[slot(fingerprint)];
        }

        private int slot(long fingerprint) {
            int slot = (int) fingerprint & steps.length - 1;
            while (steps[slot] != 0 && fingerprints[slot] != fingerprint) {
                slot = slot + 1 & steps.length - 1;
            }
            return slot;
        }
    }

    private Shortener(Shape shape, Position start, BooleanSupplier stop) {
        this.shape = shape;
        this.start = start;
        this.stop = stop;
        rules = shape.rules;
        board = new Board(start);
    }

    static int[] shorten(Shape shape, Position start, int[] line, BooleanSupplier stop) {
        Shortener shortener = new Shortener(shape, start, stop);
        int[] best = Reorderer.reorder(shape, start, line);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            int before = best.length;
            best = shortener.withoutDetours(best);
            if (round > 0 && best.length == before) {
                break;
            }
            best = shortener.withShortCuts(best);
        }
        return best;
    }

    /** From each position, takes the move of the same card that lands furthest along the line. */
    private int[] withShortCuts(int[] line) {
        board.load(start);
        Fingerprint fingerprint = new Fingerprint(shape, board, false);
        Places places = new Places(line.length + 1);
        long first = fingerprint.rebase();
        // Piles that are alike may change places on the way, so a source is known by its top card.
        int[] tops = new int[line.length];
        for (int i = 0; i < line.length; i++) {
            tops[i] = line[i] == Moves.DRAW ? -1 : board.top(Moves.from(line[i]));
            places.put(fingerprint.rebase(play(line[i])), i + 1);
        }
        board.load(start);
        fingerprint.rebase();
        MoveList shorter = new MoveList();
        MoveList legal = new MoveList();
        for (int at = places.get(first); at < line.length; ) {
            int reached = at;
            int best = 0;
            rules.referee().legalMoves(board, toppedBy(tops[at]), shape.distinctTargets(board), legal);
            for (int i = 0; i < legal.size(); i++) {
                int mark = board.mark();
                int place = places.get(fingerprint.with(play(legal.get(i))));
                board.undoTo(mark);
                if (place > reached) {
                    reached = place;
                    best = legal.get(i);
                }
            }
            if (reached == at || stop.getAsBoolean()) {
                return line;
            }
            shorter.add(best);
            fingerprint.rebase(play(best));
            at = reached;
        }
        return shorter.toArray();
    }

    private long toppedBy(int card) {
        long piles = 0;
        for (long left = board.occupied(); left != 0; left &= left - 1) {
            piles |= board.top(Bits.first(left)) == card ? Long.lowestOneBit(left) : 0;
        }
        return piles;
    }

    /** Where cards move twice, tries moving them once, at the time of either move. */
    private int[] withoutDetours(int[] original) {
        int[] line = original;
        board.load(start);
        for (int i = 0; i < line.length && !stop.getAsBoolean(); ) {
            int[] shorter = join(line, i);
            if (shorter.length < line.length) {
                line = shorter;
            } else {
                rules.play(board, line[i++]);
            }
        }
        return line;
    }

    private int[] join(int[] line, int first) {
        int move = line[first];
        int second = nextMoveOfSameCards(line, first);
        if (second < 0) {
            return line;
        }
        int direct = Moves.of(Moves.from(move), Moves.to(line[second]), Moves.count(move));
        int[] between = Arrays.copyOfRange(line, first + 1, second);
        int[] once = Moves.from(direct) == Moves.to(direct) ? new int[0] : new int[] {direct};
        for (int[] part : List.of(concat(between, once), concat(once, between))) {
            Position reached = after(part);
            if (reached != null && reached.equals(after(Arrays.copyOfRange(line, first, second + 1)))) {
                int[] rest = Arrays.copyOfRange(line, second + 1, line.length);
                return concat(concat(Arrays.copyOf(line, first), part), rest);
            }
        }
        return line;
    }

    /** A guess that ignores forced moves. Whatever comes of it is replayed before it is believed. */
    private static int nextMoveOfSameCards(int[] line, int first) {
        int pile = Moves.to(line[first]);
        int count = Moves.count(line[first]);
        int height = count;
        for (int i = first + 1;
                i < Math.min(line.length, first + LONGEST_DETOUR) && height >= count && count > 0;
                i++) {
            if (Moves.from(line[i]) == pile && height == count && Moves.count(line[i]) == count) {
                return i;
            }
            height += Moves.to(line[i]) == pile ? Moves.count(line[i]) : 0;
            height -= Moves.from(line[i]) == pile ? Moves.count(line[i]) : 0;
        }
        return -1;
    }

    /** Where these moves lead from the board, or null if one is not legal. */
    private @Nullable Position after(int[] moves) {
        int mark = board.mark();
        int played = 0;
        while (played < moves.length && rules.referee().judge(board, moves[played]) == Ruling.ALLOWED) {
            rules.play(board, moves[played++]);
        }
        Position position = played == moves.length ? board.position() : null;
        board.undoTo(mark);
        return position;
    }

    private long play(int move) {
        int mark = board.mark();
        rules.play(board, move);
        return board.touchedSince(mark);
    }

    private static int[] concat(int[] head, int[] tail) {
        int[] both = Arrays.copyOf(head, head.length + tail.length);
        System.arraycopy(tail, 0, both, head.length, tail.length);
        return both;
    }
}
