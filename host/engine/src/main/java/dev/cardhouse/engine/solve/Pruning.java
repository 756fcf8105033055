package dev.cardhouse.engine.solve;

import java.util.Set;

/** The ways of leaving positions out of a search. None loses a win where {@link Shape} allows it. */
enum Pruning {
    /** Piles that the rules cannot tell apart may change places. */
    SYMMETRY,

    /** Of a pile that no card ever leaves, only what it takes next matters. */
    SINKS,

    /** A card that nothing can need goes to its foundation at once. */
    SAFE_MOVES,

    /** Drawing waits until a drawn card is to be played. */
    LATE_DRAWS,

    /** With late draws of one card, a position is no better than the same one with fewer draws made. */
    EARLY_DRAWS,
    /** A card goes to a cell only on the way to another move from or onto its column. */
    LATE_PARKING,
    /** A run leaves one card for its like only when the card beneath has somewhere else to go. */
    SWAPS,
    /** A position is lost once some cards outnumber all that they could still be built on. */
    HOSTS;

    static final Set<Pruning> ALL = Set.of(values());
}
