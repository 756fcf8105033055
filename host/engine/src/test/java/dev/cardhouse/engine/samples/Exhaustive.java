package dev.cardhouse.engine.samples;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tries every legal move in every position. It shares nothing with the solver but the rules. */
public final class Exhaustive {
    private static final int MOST_POSITIONS = 3_000;

    private Exhaustive() {}

    /** Empty if there are too many positions to say. */
    public static Optional<Boolean> wins(Rules rules, Position start) {
        return reaches(rules, start, rules.referee()::isWon);
    }

    /** The same, never playing on from a position that passes a test. */
    public static Optional<Boolean> winsAvoiding(Rules rules, Position start, Predicate<Board> avoided) {
        return reaches(rules, start, rules.referee()::isWon, avoided);
    }

    public static Optional<Boolean> reaches(Rules rules, Position start, Predicate<Board> goal) {
        return reaches(rules, start, goal, board -> false);
    }

    private static Optional<Boolean> reaches(
            Rules rules, Position start, Predicate<Board> goal, Predicate<Board> avoided) {
        Set<Position> seen = new HashSet<>(Set.of(start));
        Deque<Position> waiting = new ArrayDeque<>(seen);
        Board board = new Board(start);
        MoveList moves = new MoveList();
        while (!waiting.isEmpty() && seen.size() < MOST_POSITIONS) {
            board.load(waiting.pop());
            if (goal.test(board)) {
                return Optional.of(true);
            } else if (avoided.test(board)) {
                continue;
            }
            rules.referee().legalMoves(board, moves);
            for (int i = 0; i < moves.size(); i++) {
                rules.play(board, moves.get(i));
                Position next = board.position();
                if (seen.add(next)) {
                    waiting.push(next);
                }
                board.undoTo(0);
            }
        }
        return waiting.isEmpty() ? Optional.of(false) : Optional.empty();
    }
}
