package dev.cardhouse.app.window.table;

import java.util.OptionalInt;

/**
 * What a tour points at.
 *
 * @param piles a set of piles, which may be empty
 * @param move a legal move for the player to try
 */
public record Pointing(long piles, OptionalInt move) {
    public static final Pointing NOWHERE = new Pointing(0, OptionalInt.empty());
}
