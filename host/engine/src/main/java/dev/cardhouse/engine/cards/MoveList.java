package dev.cardhouse.engine.cards;

import java.util.Arrays;

/** A list of moves that can be filled again and again without allocating. */
public final class MoveList {
    private int[] moves = new int[64];
    private int size;

    public void add(int move) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, size * 2);
        }
        moves[size++] = move;
    }

    public int get(int index) {
        return moves[index];
    }

    public int size() {
        return size;
    }

    /** Keeps only the first moves. */
    public void truncate(int length) {
        size = length;
    }

    public int[] toArray() {
        return Arrays.copyOf(moves, size);
    }
}
