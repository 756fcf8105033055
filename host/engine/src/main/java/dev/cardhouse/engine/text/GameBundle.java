package dev.cardhouse.engine.text;

import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/**
 * A plugin's own bundle, which lies beside the game's class and has its name. It is copied as the game is compiled, so
 * that a game in progress outlives its jar. Whatever it lacks stays as the description words it. Immutable.
 */
public final class GameBundle {
    private final Map<String, String> entries = new HashMap<>();

    public GameBundle(Class<? extends Game> game) {
        try {
            ResourceBundle bundle = ResourceBundle.getBundle(
                    game.getName(), Messages.language(), game.getClassLoader(), Messages.LOOKUP);
            bundle.keySet().forEach(key -> entries.put(key, bundle.getString(key)));
        } catch (MissingResourceException none) {
            // Most games have no bundle.
        }
    }

    public String get(String key, String otherwise) {
        return entries.getOrDefault(key, otherwise);
    }

    /** The wording of a rule, which is filed under its own words with a hyphen for each space. */
    public String rule(String words) {
        return get("rule." + words.replace(' ', '-'), words);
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
                .family(get("family", info.family()))
                .minutes(info.minutes())
                .difficulty(info.difficulty());
        return info.isFeatured() ? translated.featured() : translated;
    }
}
