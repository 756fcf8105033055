package dev.cardhouse.app.window.table;

import java.util.OptionalInt;

/**
 * What a tour or a review points at.
 *
 * @param piles a set of piles, which may be empty
 * @param move a legal move for the player to try
 * @param lost the move that was made in its place, and lost the game
 */
public record Pointing(long piles, OptionalInt move, OptionalInt lost) {
    public static final Pointing NOWHERE = new Pointing(0, OptionalInt.empty());

    public Pointing(long piles, OptionalInt move) {
        this(piles, move, OptionalInt.empty());
    }
}
