package dev.cardhouse.engine.solve;

import java.util.Locale;

/** Whether a position can be won by a player who knows every card. */
public enum Verdict {
    /** The engine has replayed a line of moves to a win. */
    WINNABLE,

    /** A complete search found no win. */
    UNWINNABLE,

    /** Time or memory ran out, or the search was cancelled. */
    UNKNOWN;

    /** As records and surveys spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
