package dev.cardhouse.engine.play;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** Sees when a game is as good as won: every card shows, and all can go straight to the foundations. */
public final class Finisher {
    private Finisher() {}

    /** The foundation moves that win from here, lowest cards first; none if it takes any other move. */
    public static int[] moves(Rules rules, Position position) {
        long home = rules.goal().foundations();
        if (home == 0 || position.hasHiddenCards()) {
            return new int[0];
        }
        Board board = new Board(position);
        MoveList legal = new MoveList();
        MoveList line = new MoveList();
        while (!rules.referee().isWon(board)) {
            rules.referee().legalMoves(board, ~home, home, legal);
            Optional<Integer> lowest = Arrays.stream(legal.toArray())
                    .filter(move -> move != Moves.DRAW)
                    .boxed()
                    .min(Comparator.comparingInt(move -> Cards.rank(board.top(Moves.from(move)))));
            // A refill could take cards back out of a foundation for ever.
            if (lowest.isEmpty() || line.size() > position.cardCount()) {
                return new int[0];
            }
            rules.play(board, lowest.get());
            line.add(lowest.get());
        }
        return line.toArray();
    }
}
