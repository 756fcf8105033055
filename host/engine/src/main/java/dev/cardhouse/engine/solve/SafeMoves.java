package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** Foundation moves that can be made for the player, since they never turn a game that can be won into one that cannot. */
public final class SafeMoves {
    private final Rules rules;
    private final Map<Long, Optional<Harmless>> proofs = new ConcurrentHashMap<>();

    private SafeMoves(Rules rules) {
        this.rules = rules;
    }

    public static SafeMoves of(Rules rules) {
        return new SafeMoves(rules);
    }

    /** One such move, if there is any. It reads only face-up cards, and is quick enough for the event thread. */
    public OptionalInt next(Position position) {
        Board board = new Board(position);
        int move = proofs.computeIfAbsent(
                        Ladder.starts(rules, board),
                        starts -> Optional.ofNullable(Harmless.of(rules, Ladder.of(rules, starts))))
                .map(proof -> proof.next(board, proof.spare(board), -1L))
                .orElse(Harmless.NONE);
        return move == Harmless.NONE ? OptionalInt.empty() : OptionalInt.of(move);
    }
}
