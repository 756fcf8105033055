package dev.cardhouse.dist.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the source to the message bundles, since a key that is missing shows only when its message is due. */
class MessagesIT {
    private static final Pattern KEY = Pattern.compile("\"([a-z]+)(\\.[a-zA-Z][\\w.-]*\\w)\"(?! \\+)");
    private static final Pattern FILE_NAME = Pattern.compile(".*\\.(txt|properties|csv|index|lock|svg|png)");

    @Test
    void everyKeyThatTheSourceNamesIsInItsBundle() throws IOException {
        Set<String> bundles = new HashSet<>();
        Set<String> keys = new HashSet<>();
        for (Path file : files(".*/messages/[a-z]+\\.properties")) {
            bundles.add(file.getFileName().toString().replace(".properties", ""));
            keys.addAll(read(file).stringPropertyNames());
        }
        List<String> named = new ArrayList<>();
        for (Path file : files(".*\\.java")) {
            KEY.matcher(Files.readString(file))
                    .results()
                    .filter(key -> bundles.contains(key.group(1)))
                    .forEach(key -> named.add(key.group(1) + key.group(2)));
        }
        named.removeIf(FILE_NAME.asMatchPredicate());

        assertThat(named).hasSizeGreaterThan(500);
        // A key may be only the stem of those for one and for several, or of its variants.
        assertThat(named.stream().filter(key -> keys.stream().noneMatch(each -> (each + ".").startsWith(key + "."))))
                .isEmpty();
    }

    static Properties read(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        }
        return properties;
    }

    /** The source files and resources whose paths match. */
    static List<Path> files(String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(".."))) {
            return all.filter(file -> file.toString().replace('\\', '/').matches("(?=.*/src/main/)" + pattern))
                    .toList();
        }
    }
}
