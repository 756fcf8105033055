package dev.cardhouse.app.plugins.archive;

import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.engine.text.TextDecoder;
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
            return TextDecoder.reader(Objects.requireNonNull(in).readAllBytes()).readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Checks a {@code Plugin-Requires}: a plain version means that one or any later, and PF4J reads the rest. */
    static void require(String requires) throws PluginException {
        if (requires.isEmpty() || requires.equals(CURRENT)) {
            return;
        }
        String constraint = PLAIN.matcher(requires).matches() ? ">=" + requires : requires;
        try {
            if (!new DefaultVersionManager().checkVersionConstraint(CURRENT, constraint)) {
                throw Cause.NEWER_API.exception(requires, CURRENT);
            }
        } catch (RuntimeException e) {
            throw Cause.BAD_REQUIRES.exception(requires, CURRENT);
        }
    }
}
