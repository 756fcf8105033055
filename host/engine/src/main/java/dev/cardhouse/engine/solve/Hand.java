package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Ruling;
import org.jspecify.annotations.Nullable;

/** Plays moves on a board, counting them and, when asked, writing them down. For one thread. */
final class Hand {
    final Board board;

    private final Rules rules;
    private @Nullable MoveList notes;
    private int count;

    Hand(Rules rules, Board board) {
        this.rules = rules;
        this.board = board;
    }

    /** Plays a move that is known to be legal. */
    void play(int move) {
        rules.play(board, move);
        count++;
        if (notes != null) {
            notes.add(move);
        }
    }

    /** Plays a move if the referee allows it. */
    boolean attempt(int move) {
        boolean allowed = rules.referee().judge(board, move) == Ruling.ALLOWED;
        if (allowed) {
            play(move);
        }
        return allowed;
    }

    /** How many moves were played since this was last asked. */
    int takeCount() {
        int played = count;
        count = 0;
        return played;
    }

    void writeTo(@Nullable MoveList list) {
        notes = list;
    }
}
