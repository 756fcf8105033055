package dev.cardhouse.engine.describe;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Says how a group of piles comes by its cards, other than from the player. */
final class DealSummary {
    // A shorter list of counts reads better than a sentence for each stretch of like piles.
    private static final int LONGEST_LIST = 4;

    private DealSummary() {}

    static List<String> of(Rules rules, Group group) {
        List<PileRule> piles = Bits.stream(group.piles()).mapToObj(rules::pile).toList();
        List<ForcedMove> arrivals = rules.forcedMoves().stream()
                .filter(move -> (move.targets() & group.piles()) != 0)
                .toList();
        List<String> sentences = new ArrayList<>();
        if (isEmpty(piles)) {
            sentences.add(
                    arrivals.stream().anyMatch(ForcedMove::isRefill)
                            ? "Filled as soon as the deal is over."
                            : "Empty at the deal.");
        } else {
            sentences.addAll(dealt(piles));
        }
        List<String> fixed = piles.stream()
                .flatMapToInt(pile -> pile.fixed().stream())
                .mapToObj(card -> "the " + Cards.name(card))
                .distinct()
                .toList();
        if (!fixed.isEmpty()) {
            sentences.add((piles.size() == 1 ? "It always begins with " : "They always begin with ")
                    + Words.list(fixed, "and") + ".");
        }
        if (!arrivals.stream().allMatch(ForcedMove::isRefill)) {
            sentences.add("Finished runs come here by themselves.");
        }
        return sentences;
    }

    private static List<String> dealt(List<PileRule> piles) {
        List<List<PileRule>> stretches = stretches(piles);
        if (piles.size() <= LONGEST_LIST || stretches.size() == 1 || 2 * stretches.size() > piles.size()) {
            return List.of("Dealt " + cards(piles) + ".");
        }
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < stretches.size(); i++) {
            List<PileRule> stretch = stretches.get(i);
            String which = i == 0 ? "The first" : i == stretches.size() - 1 ? "The last" : "The next";
            sentences.add(which
                    + (stretch.size() == 1 ? " is" : " " + stretch.size() + " are")
                    + (isEmpty(stretch) ? " left empty." : " dealt " + cards(stretch) + "."));
        }
        return sentences;
    }

    /** The piles, split wherever one is dealt otherwise than the one before. */
    private static List<List<PileRule>> stretches(List<PileRule> piles) {
        List<List<PileRule>> stretches = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= piles.size(); end++) {
            if (end == piles.size()
                    || piles.get(end).dealtUp() != piles.get(first).dealtUp()
                    || piles.get(end).dealtDown() != piles.get(first).dealtDown()) {
                stretches.add(piles.subList(first, end));
                first = end;
            }
        }
        return stretches;
    }

    private static boolean isEmpty(List<PileRule> piles) {
        return piles.stream().allMatch(pile -> pile.dealt() == 0);
    }

    private static String cards(List<PileRule> piles) {
        boolean even = piles.stream().map(PileRule::dealt).distinct().count() == 1;
        String cards = even
                ? Words.count(piles.get(0).dealt(), "card") + (piles.size() > 1 ? " each" : "")
                : counts(piles, PileRule::dealt) + " cards";
        if (piles.stream().allMatch(pile -> pile.dealtDown() == 0)) {
            return cards + ", face up";
        } else if (piles.stream().allMatch(pile -> pile.dealtUp() == 0)) {
            return cards + ", face down";
        } else if (piles.stream().allMatch(pile -> pile.dealtUp() == Math.min(1, pile.dealt()))) {
            return cards + ", with only the top card face up";
        }
        return cards + ", the bottom " + counts(piles, PileRule::dealtDown) + " face down";
    }

    /** "3" if all the piles agree, or else "1, 2 and 3". */
    private static String counts(List<PileRule> piles, ToIntFunction<PileRule> count) {
        List<String> each =
                piles.stream().mapToInt(count).mapToObj(String::valueOf).toList();
        return Set.copyOf(each).size() == 1 ? each.get(0) : Words.list(each, "and");
    }
}
