package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;

/** What a pile is for, as its rules show. Weights are given by role, so they carry over to games never seen. */
enum Role {
    /** Built on, one card at a time. */
    BUILD,

    /** Built on, and groups of cards move. */
    RUNS,

    /** Built on until a run is complete and leaves by itself. */
    SORT,

    /** Holds any one card. */
    CELL,

    /** Holds any cards, of which only the last can leave. */
    PARK,

    /** The same, where that card has nowhere to go but the pile that it ends on, so their order decides the game. */
    HEAP,

    /** Gives the player cards, and takes none. */
    SUPPLY,

    /** Out of the player's reach until its cards are drawn or dealt. */
    STOCK,

    /** Where cards may end. */
    DONE;

    static Role of(Rules rules, PileRule pile) {
        Group group = pile.group();
        if (!Bits.has(rules.goal().toEmpty(), pile.index())) {
            return DONE;
        } else if (!Bits.has(rules.referee().sources(), pile.index())) {
            return STOCK;
        } else if ((group.sources() | group.gapSources()) == 0) {
            return SUPPLY;
        } else if (!group.building().onto().isOrdered()) {
            if (group.capacity() == 1 || group.building().onto().above(0) == 0) {
                return CELL;
            }
            return (rules.referee().targets(pile.index()) & rules.goal().toEmpty()) == 0 ? HEAP : PARK;
        } else if (group.runs() == null) {
            return BUILD;
        }
        boolean clears = rules.forcedMoves().stream()
                .anyMatch(move -> !move.isRefill() && Bits.has(move.sources(), pile.index()));
        return clears ? SORT : RUNS;
    }

    boolean builds() {
        return this == BUILD || this == RUNS || this == SORT;
    }
}
