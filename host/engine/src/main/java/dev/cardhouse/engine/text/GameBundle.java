package dev.cardhouse.engine.text;

import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;

/**
 * A plugin's own bundle, which lies beside the game's class and has its name. It is copied as the game is compiled, so
 * that a game in progress outlives its jar. What it does not translate is looked up among the host's terms for common
 * piles, rules and families, and failing that stays in English. Immutable.
 */
public final class GameBundle {
    private static final String TERMS = "dev.cardhouse.messages.terms";

    private final boolean isEnglish = Messages.language().equals(Locale.ROOT);
    private final Map<String, String> english;
    private final Map<String, String> translated;
    private final Map<String, String> common;

    public GameBundle(Class<? extends Game> game) {
        english = read(game.getName(), Locale.ROOT, game);
        translated = isEnglish ? english : read(game.getName(), Messages.language(), game);
        common = isEnglish ? Map.of() : read(TERMS, Messages.language(), GameBundle.class);
    }

    /** The one file for that language, without the English that would stand in for it. */
    private static Map<String, String> read(String name, Locale language, Class<?> beside) {
        Map<String, String> entries = new HashMap<>();
        try {
            ResourceBundle bundle =
                    Messages.LOOKUP.newBundle(name, language, "java.properties", beside.getClassLoader(), false);
            if (bundle != null) {
                bundle.keySet().forEach(key -> entries.put(key, bundle.getString(key)));
            }
        } catch (IOException | ReflectiveOperationException | IllegalArgumentException unreadable) {
            // The game still plays, in the words of its description.
        }
        return entries;
    }

    public String get(String key, String otherwise) {
        return translated.getOrDefault(key, english.getOrDefault(key, otherwise));
    }

    /** A rule that stands alone, or a mark. It is filed under its own words, with a hyphen for each space. */
    public String rule(String words) {
        return get(ruleKey(words), words);
    }

    /** Words of a rule that go into a sentence. English ones are quoted in a sentence of another language. */
    public Phrase ruleInSentence(String words) {
        String key = ruleKey(words);
        Map<String, String> source = translated.containsKey(key) ? translated : common;
        return source.containsKey(key)
                ? Phrase.phrase("words.verbatim", term(source, key, words))
                : Phrase.phrase("words.untranslated", rule(words));
    }

    private static String ruleKey(String words) {
        return "rule." + words.replace(' ', '-');
    }

    public PileLabel pile(String name, boolean isSingle) {
        String key = "pile." + name;
        String label = english.getOrDefault(key, name);
        String usual = "pile." + label.toLowerCase(Locale.ROOT);
        if (isEnglish) {
            // English needs no gender, but "the twos pile" and "an ace pile".
            String kind =
                    isSingle ? (label.endsWith("s") ? "plural" : "") : (label.matches("[aeiou].*") ? "vowel" : "");
            return pile(english, key, label, kind);
        } else if (translated.containsKey(key)) {
            return pile(translated, key, label, "m");
        } else if (common.containsKey(usual)) {
            return pile(common, usual, label, "m");
        }
        PileLabel unknown = pile(common, "unknown", "{0}", "m");
        return new PileLabel(
                around(unknown.singular(), label, label),
                around(unknown.plural(), label, english.getOrDefault(key + ".plural", label)),
                unknown.gender(),
                Optional.empty());
    }

    private static PileLabel pile(Map<String, String> source, String key, String label, String gender) {
        Term singular = term(source, key, label);
        return new PileLabel(
                singular,
                term(source, key + ".plural", singular.plain()),
                source.getOrDefault(key + ".gender", gender),
                Optional.of(key + ".whole")
                        .filter(source::containsKey)
                        .map(whole -> pile(source, whole, label, gender)));
    }

    /** An English label inside a noun whose gender and cases are known. */
    private static Term around(Term noun, String label, String title) {
        Map<String, String> forms = new HashMap<>(Map.of("title", title));
        noun.forms().forEach((form, words) -> forms.put(form, words.replace("{0}", label)));
        return new Term(noun.plain().replace("{0}", label), forms);
    }

    private static Term term(Map<String, String> source, String key, String otherwise) {
        Map<String, String> forms = new HashMap<>();
        String prefix = key + "@";
        for (Map.Entry<String, String> entry : source.entrySet()) {
            if (entry.getKey().startsWith(prefix)) {
                forms.put(entry.getKey().substring(prefix.length()), entry.getValue());
            }
        }
        return new Term(source.getOrDefault(key, otherwise), forms);
    }

    public String englishName(GameInfo info) {
        return english.getOrDefault("name", info.name());
    }

    public String label(Option<?> option) {
        return get("option." + option.key(), option.label());
    }

    /** Unless the bundle words it, a value reads as records spell it, with a capital and with spaces for hyphens. */
    public String label(Option<?> option, String value) {
        String plain = switch (value) {
            case "yes" -> Messages.text("rules.option.yes");
            case "no" -> Messages.text("rules.option.no");
            default -> Messages.capitalised(value.replaceAll("(?<=[a-z])-|-(?=[a-z])", " "));
        };
        return get("option." + option.key() + "." + value, plain);
    }

    public GameInfo translate(GameInfo info) {
        String[] advice = new String[info.advice().size()];
        Arrays.setAll(advice, i -> get("advice." + (i + 1), info.advice().get(i)));
        GameInfo translated = GameInfo.of(info.id(), get("name", info.name()))
                .about(get("about", info.about()))
                .twist(get("twist", info.twist()))
                .advice(advice)
                .credit(get("credit", info.credit()))
                .menuOrder(info.menuOrder())
                .family(family(get("family", info.family())))
                .minutes(info.minutes())
                .difficulty(info.difficulty());
        return info.isFeatured() ? translated.featured() : translated;
    }

    private String family(String name) {
        return common.getOrDefault("family." + name.toLowerCase(Locale.ROOT).replace(' ', '-'), name);
    }
}
