package dev.cardhouse.engine.describe;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The small parts that sentences about cards are made of. */
public final class Words {
    private static final long RED = ((1L << 26) - 1) << 13;

    private Words() {}

    /** "an Ace", "a 7". */
    public static String aRank(int rank) {
        return (rank == 1 || rank == 8 ? "an " : "a ") + Cards.rankName(rank);
    }

    /** "1 card", "3 cards". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "a, b or c", given the last joining word. */
    public static String list(List<String> items, String last) {
        int end = items.size() - 1;
        return end < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, end)) + " " + last + " " + items.get(end);
    }

    /** A set of cards as "a red 7" or "a 6 or an 8"; nothing if the set is empty or takes too long to say. */
    static Optional<String> anyOf(long cards) {
        List<String> parts = new ArrayList<>();
        for (int rank = 1; rank <= 13; rank++) {
            long all = Cards.ofRank(rank);
            long some = cards & all;
            if (some == all) {
                parts.add(aRank(rank));
            } else if (some == (all & RED) || some == (all & ~RED)) {
                parts.add(((some & RED) == 0 ? "a black " : "a red ") + Cards.rankName(rank));
            } else {
                Bits.stream(some).forEach(card -> parts.add("the " + Cards.name(card)));
            }
        }
        return parts.isEmpty() || parts.size() > 3 ? Optional.empty() : Optional.of(list(parts, "or"));
    }

    /** "the waste", or "a wall pile" for one of several. */
    static String one(Group group) {
        if (group.count() == 1) {
            return "the " + group.name();
        }
        return ("aeiou".indexOf(group.name().charAt(0)) < 0 ? "a " : "an ") + group.name() + " pile";
    }

    /** "the waste or a wall pile". */
    static String oneOf(Rules rules, long piles) {
        return list(rules.groups(piles).stream().map(Words::one).toList(), "or");
    }

    /** "the waste and the wall piles". */
    static String allOf(Rules rules, long piles) {
        return list(
                rules.groups(piles).stream()
                        .map(group -> "the " + group.name() + (group.count() == 1 ? "" : " piles"))
                        .toList(),
                "and");
    }

    /** "4:07", or "1:04:07". */
    public static String time(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : time.toMinutes() + (time.toSecondsPart() < 10 ? ":0" : ":") + time.toSecondsPart();
    }
}
