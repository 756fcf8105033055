package dev.cardhouse.testkit;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.mechanics.PairRule;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import java.util.Optional;

/** Finds cards that the rules let the player take from under others, and the layout hides. */
final class BuriedCards {
    private BuriedCards() {}

    static List<String> problems(Rules rules) {
        return rules.piles().stream()
                .flatMap(pile -> problem(rules, pile).stream())
                .distinct()
                .toList();
    }

    private static Optional<String> problem(Rules rules, PileRule pile) {
        int shown = pile.place().isFanned() ? pile.place().shown() : 1;
        String name = pile.group().name();
        if (pile.kind().playsBottom()
                && shown < Math.min(pile.kind().capacity(), rules.pack().size())) {
            return Optional.of("The bottom card of " + name
                    + " plays, but may lie out of sight. Give the pile a fan(), with no showsTop().");
        } else if (Bits.has(rules.pairs().map(PairRule::withSecond).orElse(0L), pile.index()) && shown < 2) {
            return Optional.of("The second card of " + name
                    + " pairs, but lies out of sight. Give the pile a fan() that shows at least two.");
        }
        return Optional.empty();
    }
}
