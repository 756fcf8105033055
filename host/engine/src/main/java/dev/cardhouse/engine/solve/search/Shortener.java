package dev.cardhouse.engine.solve.search;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Removes detours from a winning line of moves. */
public final class Shortener {
    private static final int MOST_ROUNDS = 4;

    // A detour longer than this is seldom idle, and checking them all would take quadratic time.
    private static final int LONGEST_DETOUR = 120;

    private final Rules rules;

    private final Board board;
    private final BooleanSupplier stop;

    private Shortener(Rules rules, Position start, BooleanSupplier stop) {

        this.stop = stop;
        this.rules = rules;
        board = new Board(start);
    }

    public static int[] shorten(GameAnalysis analysis, Position start, int[] line, BooleanSupplier stop) {
        Shortener shortener = new Shortener(analysis.rules, start, stop);
        int[] best = DrawReorderer.reorder(analysis, start, line, stop);
        int before = Integer.MAX_VALUE;
        for (int round = 0; round < MOST_ROUNDS && best.length < before; round++) {
            before = best.length;
            best = shortener.withoutDetours(best);
        }
        return best;
    }

    /** Where cards move twice, tries moving them once, at the time of either move. */
    private int[] withoutDetours(int[] original) {
        int[] line = original;
        board.undoTo(0);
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
        int second = Bits.has(rules.flow().playable(), Moves.to(move)) ? nextMoveOfSameCards(line, first) : -1;
        if (second < 0) {
            return line;
        }
        int direct = Moves.of(Moves.from(move), Moves.to(line[second]), Moves.count(move));
        int[] between = Arrays.copyOfRange(line, first + 1, second);
        int[] once = Moves.from(direct) == Moves.to(direct) ? new int[0] : new int[] {direct};
        for (int[] part : List.of(concat(between, once), concat(once, between))) {
            Position reached = after(rules, board, part);
            if (reached != null && reached.equals(after(rules, board, Arrays.copyOfRange(line, first, second + 1)))) {
                int[] rest = Arrays.copyOfRange(line, second + 1, line.length);
                return concat(Arrays.copyOf(line, first), part, rest);
            }
        }
        return line;
    }

    /** Finds the next move of the same cards, or -1. It ignores forced moves, so the caller replays the result. */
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

    /** Where some moves lead from a board, which is left as it was; null if one is not legal. */
    public static @Nullable Position after(Rules rules, Board board, int[] moves) {
        int mark = board.mark();
        int played = 0;
        while (played < moves.length && rules.tryToPlay(board, moves[played])) {
            played++;
        }
        Position position = played == moves.length ? board.position() : null;
        board.undoTo(mark);
        return position;
    }

    private static int[] concat(int[]... parts) {
        int[] all = parts[0];
        for (int i = 1; i < parts.length; i++) {
            all = Arrays.copyOf(all, all.length + parts[i].length);
            System.arraycopy(parts[i], 0, all, all.length - parts[i].length, parts[i].length);
        }
        return all;
    }
}
