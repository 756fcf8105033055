package dev.cardhouse.api;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Something the player chooses before a deal. The first value is the default. Immutable.
 *
 * @param <T> the type of its values
 */
public final class Option<T> {
    private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9-]{0,29}");
    private static final Pattern VALUE = Pattern.compile("[a-z0-9-]{1,30}");

    private final String key;
    private final String label;
    private final List<T> values;
    private final List<String> texts;

    private final boolean addedLater;

    private Option(String key, String label, List<T> values, List<String> texts) {
        this(key, label, values, texts, false);
    }

    private Option(String key, String label, List<T> values, List<String> texts, boolean addedLater) {
        this.addedLater = addedLater;
        if (!KEY.matcher(key).matches()) {
            throw new IllegalArgumentException(
                    "The option key \"" + key + "\" must be a lower-case word, such as \"cells\".");
        }
        if (label.isBlank() || label.length() > 60 || label.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "The label of option " + key + " must be one line of 1 to 60 characters.");
        }
        if (texts.isEmpty() || Set.copyOf(texts).size() < texts.size()) {
            throw new IllegalArgumentException("Option " + key + " needs at least one value, and no value twice.");
        }
        for (String text : texts) {
            if (!VALUE.matcher(text).matches()) {
                throw new IllegalArgumentException(
                        "The value \"" + text + "\" of option " + key + " must be one lower-case word.");
            }
        }
        this.key = key;
        this.label = label;
        this.values = values;
        this.texts = texts;
    }

    /**
     * Offers a choice of numbers.
     *
     * @param key the lower-case word that records and {@code -o KEY=VALUE} use
     * @param label what the options dialog calls it
     * @param values the default, then the others
     */
    public static Option<Integer> ofNumbers(String key, String label, int... values) {
        List<Integer> numbers = Arrays.stream(values).boxed().toList();
        return new Option<>(
                key, label, numbers, numbers.stream().map(String::valueOf).toList());
    }

    /** Offers a choice of lower-case words, the default first. */
    public static Option<String> ofWords(String key, String label, String... values) {
        return new Option<>(key, label, List.of(values), List.of(values));
    }

    /** Offers a switch, which records spell {@code yes} or {@code no}. */
    public static Option<Boolean> ofYesNo(String key, String label, boolean usual) {
        return new Option<>(key, label, List.of(usual, !usual), usual ? List.of("yes", "no") : List.of("no", "yes"));
    }

    /**
     * Marks an option that the game's first release lacked, whose default must be the rule that it had. Records and
     * statistics name it only when another value is chosen, so old and new results count together.
     *
     * @since 1.1
     */
    public Option<T> addedLater() {
        return new Option<>(key, label, values, texts, true);
    }

    /**
     * Tells whether it is marked by {@link #addedLater}.
     *
     * @since 1.1
     */
    public boolean isAddedLater() {
        return addedLater;
    }

    /** Returns the word that records use for this option. */
    public String key() {
        return key;
    }

    /** Returns what the options dialog calls it. */
    public String label() {
        return label;
    }

    /** Returns the values, the default first. */
    public List<T> values() {
        return values;
    }

    /** Returns each of {@link #values()} as records spell it. */
    public List<String> texts() {
        return texts;
    }

    @Override
    public String toString() {
        return key + "=" + String.join("|", texts);
    }
}
