package dev.cardhouse.app.plugins.archive;

import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import java.util.regex.Pattern;
import org.pf4j.DefaultVersionManager;

/** The version of the plugin API, which moves apart from the app's. */
public final class ApiVersion {
    public static final String CURRENT = read();

    private static final Pattern PLAIN = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,2}");

    private ApiVersion() {}

    private static String read() {
        try (InputStream in = ApiVersion.class.getResourceAsStream("api-version.properties")) {
            Properties built = new Properties();
            built.load(in);
            return built.getProperty("version");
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
