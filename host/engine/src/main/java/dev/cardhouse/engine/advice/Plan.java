package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line of moves that hints follow to its end, with what the player knows before each and after the last. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // Plans are never compared.
record Plan(int[] moves, List<Position> before) {
    static final Plan NONE = new Plan(new int[0], List.of());

    static Plan of(Rules rules, Position visible, int[] moves) {
        List<Position> before = new ArrayList<>();
        Board board = new Board(visible);
        for (int move : moves) {
            before.add(board.position());
            rules.play(board, move);
        }
        before.add(board.position());
        return new Plan(moves, before);
    }

    /** The moves that are left from this position, or none if it is off the plan. Any cell or gap is as good as another. */
    int[] from(GameAnalysis analysis, Position visible) {
        // From the end, so that a plan which passes a position twice skips what lies between.
        for (int step = before.size() - 1; step >= 0; step--) {
            int[] piles = match(analysis, before.get(step), visible);
            if (piles.length > 0) {
                return Arrays.stream(moves, step, moves.length)
                        .map(move -> Moves.between(move, piles[Moves.from(move)], piles[Moves.to(move)]))
                        .toArray();
            }
        }
        return new int[0];
    }

    /** The moves as hints will give them, with every loop left out, so that a reason can count how far off a gain is. */
    int[] direct(GameAnalysis analysis) {
        MoveList line = new MoveList();
        Board board = new Board(before.get(0));
        for (int[] rest = from(analysis, before.get(0)); rest.length > 0; rest = from(analysis, board.position())) {
            line.add(rest[0]);
            analysis.rules.play(board, rest[0]);
        }
        return line.toArray();
    }

    boolean endsAt(Position visible) {
        return moves.length > 0 && before.get(moves.length).equals(visible);
    }

    /** Where each planned pile lies now, or nothing if the positions differ. */
    private static int[] match(GameAnalysis analysis, Position planned, Position actual) {
        int[] piles = new int[planned.pileCount()];
        long taken = 0;
        for (int pile = 0; pile < piles.length; pile++) {
            long left = analysis.alike[pile] & ~taken;
            while (left != 0 && !Arrays.equals(planned.cards(pile), actual.cards(Bits.first(left)))) {
                left &= left - 1;
            }
            if (left == 0 || planned.redealsUsed() != actual.redealsUsed()) {
                return new int[0];
            }
            piles[pile] = Bits.first(left);
            taken |= Long.lowestOneBit(left);
        }
        return piles;
    }
}
