package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.pf4j.DefaultVersionManager;

/** The version of the plugin API, which moves apart from the app's. */
public final class ApiVersion {
    public static final String CURRENT = read();

    private static final Pattern PLAIN = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,2}");

    private ApiVersion() {}

    private static String read() {
        try (InputStream in = ApiVersion.class.getResourceAsStream("api-version.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Checks a {@code Plugin-Requires}: a plain version means that one or any later, and PF4J reads the rest. */
    static void require(String requires) throws Refusal {
        if (requires.isEmpty() || requires.equals(CURRENT)) {
            return;
        }
        boolean plain = PLAIN.matcher(requires).matches();
        boolean met;
        try {
            met = new DefaultVersionManager().checkVersionConstraint(CURRENT, plain ? ">=" + requires : requires);
        } catch (RuntimeException e) {
            throw Refusal.forAuthor(
                    "Its Plugin-Requires, \"" + requires + "\", is not a version such as " + CURRENT + ".",
                    "Put \"Plugin-Requires: " + CURRENT + "\" in the manifest.");
        }
        if (!met) {
            throw new Refusal(
                    "It needs version " + requires + " of the plugin API, and this Cardhouse has " + CURRENT + ".",
                    "Upgrade Cardhouse, or get a version of the plugin that was made for this one.",
                    "Build it against API " + CURRENT + ", and say so in Plugin-Requires.");
        }
    }
}
