package dev.cardhouse.engine.weights;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A whole number for each feature of each role, named like {@code build.buries} or {@code table.move}. As text, each
 * role is followed by its weights: {@code build: card=80 buries=70}. Hints that stop at a face-down card judge
 * by other weights, whose roles are named like {@code hint-build}. Immutable.
 */
public final class Weights {
    public static final int LIMIT = 9999;

    // Most weights end between half and double. A gentler change tends to repeat the same mistake.
    private static final double PERTURBATION = 0.7;
    private static final String TABLE = "table";
    private static final String HINT = "hint-";
    private static final Pattern WEIGHT = Pattern.compile("([a-z]+)=(-?[0-9]{1,4})");

    private static final Set<String> KNOWN = Arrays.stream(Role.values())
            .flatMap(role -> Arrays.stream(Feature.values()).map(feature -> name(role, feature)))
            .collect(Collectors.toSet());
    private static final Weights DEFAULTS = read("default.weights");

    /** A rough count of the moves that a win still takes, in hundredths of a move. */
    public static final Weights MOVES_LEFT = read("moves-left.weights");

    private final Map<String, Integer> values;

    public Weights(Map<String, Integer> values) {
        this.values = values;
    }

    private static Weights read(String resource) {
        try (InputStream text = Objects.requireNonNull(Weights.class.getResourceAsStream(resource))) {
            return new Weights(parse(new String(text.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The host's weights, which serve any game. */
    public static Weights defaults() {
        return DEFAULTS;
    }

    public static boolean isKnown(String name) {
        return KNOWN.contains(name.startsWith(HINT) ? name.substring(HINT.length()) : name);
    }

    /** The weights for hints, under the plain names. A role that has none keeps those for solving. */
    public Weights forHints() {
        Map<String, Integer> plain = new LinkedHashMap<>();
        Map<String, Integer> hints = new LinkedHashMap<>();
        values.forEach((name, value) -> (name.startsWith(HINT) ? hints : plain).put(name.replace(HINT, ""), value));
        return new Weights(plain).overriddenBy(hints);
    }

    /** These weights, named as those for hints. */
    public Weights asHints() {
        Map<String, Integer> renamed = new LinkedHashMap<>();
        values.forEach((name, value) -> renamed.put(HINT + name, value));
        return new Weights(renamed);
    }

    /**
     * These weights, with each role that {@code own} names replaced as a whole. A role with an unknown name among its
     * weights is merged instead, since that may be a misspelling of any.
     */
    public Weights overriddenBy(Map<String, Integer> own) {
        Set<String> roles = own.keySet().stream().map(Weights::role).collect(Collectors.toCollection(HashSet::new));
        own.keySet().stream().filter(name -> !isKnown(name)).map(Weights::role).forEach(roles::remove);
        Map<String, Integer> merged = new LinkedHashMap<>(values);
        merged.keySet().removeIf(name -> roles.contains(role(name)));
        merged.putAll(own);
        merged.keySet().removeIf(name -> !isKnown(name));
        return new Weights(merged);
    }

    /**
     * Reads weights as {@link #toString} writes them. Names are not checked, since a later host may know more.
     *
     * @throws IllegalArgumentException with the first word that is out of place
     */
    public static Map<String, Integer> parse(String text) {
        Map<String, Integer> values = new LinkedHashMap<>();
        String role = "";
        for (String word : text.strip().split("\\s+", -1)) {
            Matcher weight = WEIGHT.matcher(word);
            if (word.matches("[a-z-]+:")) {
                role = word.substring(0, word.length() - 1);
            } else if (weight.matches() && !role.isEmpty()) {
                values.put(role + "." + weight.group(1), Integer.valueOf(weight.group(2)));
            } else {
                throw new IllegalArgumentException(word);
            }
        }
        return values;
    }

    public static String name(Role role, Feature feature) {
        return ((feature.isOfTable() ? TABLE : role.name()) + "." + feature.name()).toLowerCase(Locale.ROOT);
    }

    private static String role(String name) {
        return name.substring(0, name.indexOf('.'));
    }

    public int get(Role role, Feature feature) {
        return get(name(role, feature));
    }

    public int get(Feature ofTable) {
        return get(Role.DONE, ofTable);
    }

    public int get(String name) {
        return values.getOrDefault(name, 0);
    }

    public Weights with(Feature ofTable, int value) {
        Map<String, Integer> changed = new LinkedHashMap<>(values);
        changed.put(name(Role.DONE, ofTable), value);
        return new Weights(changed);
    }

    public Weights scaling(Feature ofTable, double factor) {
        return with(ofTable, (int) (factor * get(ofTable)));
    }

    /** These weights, each scaled at random, so that a restarted search takes another way. */
    public Weights perturbed(long seed) {
        Map<String, Integer> perturbed = new LinkedHashMap<>(values);
        perturbed.replaceAll((name, value) -> {
            // Seeded by name, so that weights for other roles make no difference to a game's searches.
            SplittableRandom random = new SplittableRandom((seed << Integer.SIZE) + name.hashCode());
            return (int) Math.round(value * StrictMath.exp(PERTURBATION * random.nextGaussian()));
        });
        return new Weights(perturbed);
    }

    @Override
    public String toString() {
        Map<String, StringJoiner> lines = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            StringJoiner line = lines.computeIfAbsent(role(name), role -> new StringJoiner(" ", role + ": ", "\n"));
            if (value != 0 || line.length() == role(name).length() + 3) {
                line.add(name.substring(name.indexOf('.') + 1) + "=" + value);
            }
        });
        return lines.values().stream().map(StringJoiner::toString).collect(Collectors.joining());
    }
}
