package dev.cardhouse.themes;

import dev.cardhouse.themes.art.Palette;
import java.awt.Color;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The properties of one deck, surface or window theme, laid over the {@code defaults.properties} of its folder. */
final class Spec implements Palette {
    private final String id;
    private final Properties values;
    private final Map<String, Color> colors = new ConcurrentHashMap<>();

    private Spec(String id, Properties values) {
        this.id = id;
        this.values = values;
    }

    /** The specs of a folder, in the order of its {@code index.txt}. */
    static List<Spec> allIn(String folder) {
        Properties defaults = load(folder + "/defaults.properties");
        List<Spec> specs = new ArrayList<>();
        for (String id : Resources.text(folder + "/index.txt").lines().toList()) {
            Properties values = new Properties();
            values.putAll(defaults);
            values.putAll(load(folder + "/" + id + ".properties"));
            specs.add(new Spec(id, values));
        }
        return specs;
    }

    /** A spec that stands alone. */
    static Spec of(String path) {
        return new Spec(path, load(path + ".properties"));
    }

    private static Properties load(String path) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Resources.text(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties;
    }

    String id() {
        return id;
    }

    Properties copy() {
        return (Properties) values.clone();
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String text(String key) {
        String value = values.getProperty(key);
        if (value == null) {
            throw new IllegalStateException("The theme " + id + " does not define " + key);
        }
        return value.strip();
    }

    double number(String key) {
        return Double.parseDouble(text(key));
    }

    double[] numbers(String key) {
        return rows(key).get(0);
    }

    /** A value such as {@code 1 2, 3 4}: commas part the rows and spaces the numbers. */
    List<double[]> rows(String key) {
        List<double[]> rows = new ArrayList<>();
        for (String row : text(key).split(",", -1)) {
            String[] words = row.strip().split(" ", -1);
            double[] numbers = new double[words.length];
            for (int i = 0; i < words.length; i++) {
                numbers[i] = Double.parseDouble(words[i]);
            }
            rows.add(numbers);
        }
        return rows;
    }

    /** A colour written {@code #rrggbb} or {@code #rrggbbaa}. */
    @Override
    public Color color(String key) {
        Color color = colors.get(key);
        if (color == null) {
            String hex = text(key).substring(1);
            int rgba = Integer.parseUnsignedInt(hex.length() == 6 ? hex + "ff" : hex, 16);
            color = new Color(Integer.rotateRight(rgba, 8), true);
            colors.put(key, color);
        }
        return color;
    }
}
