package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.weights.Role;
import java.util.Arrays;

/** Which moves a person would make first. Immutable. */
final class Naturalness {
    // A move further down a line belongs to another idea.
    private static final int REACH = 8;

    /** What a move does, the most natural first. */
    private enum Purpose {
        GOES_HOME(0),
        BUILDS(1),
        FREES(2),
        SETS_ASIDE(4);

        final int oddness;

        Purpose(int oddness) {
            this.oddness = oddness;
        }
    }

    private final Rules rules;
    private final long done;
    private final long builders;
    private final long parking;

    Naturalness(GameAnalysis analysis) {
        rules = analysis.rules;
        done = analysis.piles(Role.DONE);
        builders = analysis.piles(Role.BUILD, Role.RUNS, Role.SORT);
        parking = analysis.piles(Role.CELL, Role.PARK, Role.HEAP);
    }

    /** From 0 for a move that needs no explaining, to 4 for one that looks like a blunder. */
    int oddness(Board board, int move) {
        return purpose(board, move).oddness;
    }

    private Purpose purpose(Board board, int move) {
        if (!Moves.namesPiles(move)) {
            return Purpose.FREES;
        }
        int to = Moves.to(move);
        if (rules.referee().isPair(move)) {
            return Purpose.GOES_HOME;
        } else if (Bits.has(done, Moves.from(move)) || Bits.has(parking, to)) {
            return Purpose.SETS_ASIDE;
        } else if (Bits.has(done, to)) {
            return Purpose.GOES_HOME;
        }
        return Bits.has(builders, to) && board.size(to) > 0 ? Purpose.BUILDS : Purpose.FREES;
    }

    /**
     * The same moves to the same end, with the more natural ones brought forward where the order makes no difference.
     * The last stays last, as it may turn up a card.
     */
    int[] reordered(Position start, int[] original) {
        int[] line = original.clone();
        Board board = new Board(start);
        for (int at = 0; at < line.length - 1; at++) {
            for (int later = at + 1; later < Math.min(at + REACH, line.length - 1); later++) {
                if (oddness(board, line[later]) < oddness(board, line[at])) {
                    bringForward(board, line, at, later);
                }
            }
            rules.play(board, line[at]);
        }
        return line;
    }

    private void bringForward(Board board, int[] line, int at, int later) {
        int mark = board.mark();
        int[] moves = Arrays.copyOfRange(line, at, later + 1);
        System.arraycopy(line, at, moves, 1, later - at);
        moves[0] = line[later];
        boolean legal = Arrays.stream(moves).allMatch(move -> rules.tryToPlay(board, move));
        if (legal) {
            Position reached = board.position();
            board.undoTo(mark);
            Arrays.stream(line, at, later + 1).forEach(move -> rules.play(board, move));
            if (reached.equals(board.position())) {
                System.arraycopy(moves, 0, line, at, moves.length);
            }
        }
        board.undoTo(mark);
    }
}
