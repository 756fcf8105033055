package dev.cardhouse.engine.text;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Every text that a player reads. The first word of a key names its bundle: {@code window.undo} is in
 * {@code dev/cardhouse/messages/window.properties}.
 */
public final class Messages {
    private static final String FOLDER = "dev.cardhouse.messages.";
    private static final ResourceBundle.Control LOOKUP =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Messages() {}

    /** The message with {@code {0}}, {@code {1}} and so on filled in. Apostrophes are written as they are read. */
    public static String text(String key, Object... arguments) {
        String bundle = FOLDER + key.substring(0, key.indexOf('.'));
        String pattern = ResourceBundle.getBundle(bundle, Locale.ROOT, LOOKUP).getString(key);
        if (arguments.length == 0) {
            return pattern;
        }
        // As strings, so that a deal's number or a line's gains no separators.
        Object[] strings = Arrays.stream(arguments).map(String::valueOf).toArray();
        return new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(strings);
    }

    /** The message {@code KEY.one} or {@code KEY.other}, with the count as {@code {0}} and the rest after it. */
    public static String counted(String key, long count, Object... arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = count;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return text(key + (count == 1 ? ".one" : ".other"), all);
    }
}
