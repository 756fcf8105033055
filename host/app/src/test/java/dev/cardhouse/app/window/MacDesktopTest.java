package dev.cardhouse.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.themes.WindowTheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacDesktopTest {
    @ParameterizedTest
    @CsvSource({
        "Mac OS X, dark, NSAppearanceNameDarkAqua",
        "Mac OS X, light, NSAppearanceNameAqua",
        "Mac OS X, , system",
        "Linux, dark,"
    })
    void theToolkitStartsInTheThemesAppearance(String system, String theme, String appearance) {
        Properties before = (Properties) System.getProperties().clone();
        List<String> seen = new ArrayList<>();
        try {
            System.setProperty("os.name", system);
            MacDesktop.prepared(
                            () -> Optional.ofNullable(theme).map(WindowTheme::named),
                            () -> seen.add(System.getProperty("apple.awt.application.appearance")))
                    .run();
        } finally {
            System.setProperties(before);
        }
        assertThat(seen).containsExactly(appearance);
    }
}
