package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells and columns for which {@link Pruning#LATE_PARKING} is sound. */
public record LateParking(PileKind cells, PileKind columns) {
    public static final int MOST_CELLS = 15;

    /** Null unless parking a card changes nothing but its column and its cell. */
    static @Nullable LateParking of(Rules rules, long cellPiles) {
        List<PileKind> holders = rules.kinds(cellPiles);
        if (holders.size() != 1) {
            return null;
        }
        PileKind cells = holders.get(0);
        List<PileKind> givers = rules.kinds(cells.gapSources() & ~cellPiles);
        return givers.size() == 1 && fit(rules, cells, givers.get(0)) ? new LateParking(cells, givers.get(0)) : null;
    }

    private static boolean fit(Rules rules, PileKind cells, PileKind columns) {
        // Whatever a parked card does next, it must have been able to do from its column.
        boolean noDetours = rules.kinds(~cells.piles()).stream()
                .flatMap(kind -> Stream.of(kind.sources(), kind.gapSources()))
                .allMatch(from -> (from & cells.piles()) == 0 || (columns.piles() & ~from) == 0);
        return noDetours
                && cells.count() <= MOST_CELLS
                && cells.capacity() == 1
                && cells.building().starts() == Cards.ALL
                && (columns.piles() & (rules.goal().foundations() | ~cells.gapSources())) == 0
                && columns.capacity() == PileKind.UNLIMITED
                && Stream.of(cells, columns)
                        .allMatch(kind -> kind.keeps() == 0 && !kind.building().startsSameRank());
    }
}
