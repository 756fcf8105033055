package dev.cardhouse.engine.weights;

/** What a pile is for, as its rules show. Weights are given by role, so they carry over to games never seen. */
public enum Role {
    /** Built on, one card at a time. */
    BUILD("build"),
    /** Built on, and groups of cards move. */
    RUNS("runs"),
    /** Built on until a run is complete. */
    SORT("sort"),
    /** Holds any one card. */
    CELL("cell"),
    /** Holds any cards, of which only the last can leave. */
    PARK("park"),
    /** The same, where that card has nowhere to go but the pile that it ends on, so their order decides the game. */
    HEAP("heap"),
    /** Gives the player cards, and takes none. */
    SUPPLY("supply"),
    /** Out of the player's reach until its cards are drawn or dealt. */
    STOCK("stock"),
    /** Where cards may end. */
    DONE("done");

    /** As plugins' weights spell it, so it never changes. */
    final String id;

    Role(String id) {
        this.id = id;
    }

    public boolean builds() {
        return this == BUILD || this == RUNS || this == SORT;
    }
}
