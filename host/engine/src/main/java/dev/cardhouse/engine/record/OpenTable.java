package dev.cardhouse.engine.record;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The piles of a game in which every card shows, as other programs know them: columns, cells and foundations.
 *
 * @param cells the piles other than columns that the player takes from, which may be one long reserve
 */
record OpenTable(Rules rules, List<Integer> columns, List<Integer> cells, List<Integer> foundations) {
    /** Nothing if a card is dealt face down. The columns are the group with the most piles in play. */
    static Optional<OpenTable> of(Rules rules) {
        long foundations = rules.goal().foundations();
        long inPlay = rules.flow().playable() & ~foundations;
        return rules.groups().stream()
                .map(group -> group.piles() & inPlay)
                .max(Comparator.comparingInt(Long::bitCount))
                .filter(columns -> columns != 0 && rules.flow().hiding() == 0)
                .map(columns -> new OpenTable(rules, list(columns), list(inPlay & ~columns), list(foundations)));
    }

    private static List<Integer> list(long piles) {
        return Bits.stream(piles).boxed().toList();
    }

    /** How many cards the cells hold between them. */
    int room() {
        return cells.stream()
                .mapToInt(cell -> rules.pile(cell).kind().capacity())
                .sum();
    }
}
