package dev.cardhouse.engine.record;

import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a game's piles by what people call them. Names are given in lower case, with nothing between the parts. */
final class PileNames {
    private final Rules rules;
    private final Map<String, PileRule> piles = new HashMap<>();
    private final Map<String, Group> groups = new LinkedHashMap<>();

    PileNames(Rules rules) {
        this.rules = rules;
        for (PileRule pile : rules.piles()) {
            piles.put(pile.name(), pile);
            groups.put(pile.group().name(), pile.group());
            if (pile.group().count() == 1) {
                piles.put(pile.group().name(), pile);
            }
        }
    }

    @Nullable
    PileRule find(String name) {
        PileRule pile = piles.get(name);
        return pile != null ? pile : piles.get(name.replaceFirst("(?<=[a-z])0+(?=\\d)", ""));
    }

    Set<String> groups() {
        return groups.keySet();
    }

    /** Whether the name is that of a group whose piles have numbers. */
    boolean takesNumber(String name) {
        return groups.containsKey(name) && rules.pile(name).isEmpty();
    }

    /** The cause to give for a name that {@link #find} does not know. */
    RecordException unknown(String name, int line) {
        if (takesNumber(name)) {
            return RecordException.malformed(
                    line, Spelling.quoted(name) + " could be any of " + range(name) + "; add its number");
        }
        List<String> ranges = new ArrayList<>();
        groups.keySet().forEach(group -> ranges.add(range(group)));
        String all = "; it has " + String.join(", ", ranges);
        String group = withoutNumber(name);
        List<String> names = rules.piles().stream().map(PileRule::name).toList();
        String help = groups.containsKey(group) ? "; it has " + range(group) : Spelling.suggestion(name, names, all);
        return RecordException.againstRules(line, rules.info().id() + " has no pile " + Spelling.quoted(name) + help);
    }

    static String withoutNumber(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(0, end);
    }

    private String range(String group) {
        List<PileRule> members = rules.piles().stream()
                .filter(pile -> pile.group().name().equals(group))
                .toList();
        String first = members.get(0).name();
        return members.size() == 1
                ? first
                : first + " to " + members.get(members.size() - 1).name();
    }
}
