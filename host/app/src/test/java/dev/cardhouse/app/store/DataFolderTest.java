package dev.cardhouse.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Linux,      OTHER,          '',       /me/.local/share/cardhouse
            Linux,      XDG_DATA_HOME,  /data,    /data/cardhouse
            Linux,      XDG_DATA_HOME,  relative, /me/.local/share/cardhouse
            Linux,      CARDHOUSE_DATA, '',       /me/.local/share/cardhouse
            Mac OS X,   OTHER,          '',       /me/Library/Application Support/Cardhouse
            Windows 11, APPDATA,        /roaming, /roaming/Cardhouse
            Windows 11, CARDHOUSE_DATA, /stick,   /stick
            """)
    void isThePlatformsUsualPlaceUnlessNamed(String system, String variable, String value, Path expected) {
        String given = value.startsWith("/") ? Path.of(value).toAbsolutePath().toString() : value;

        assertThat(DataFolder.locate(Map.of(variable, given), system, Path.of("/me")))
                .isEqualTo(DataFolder.at(expected));
    }
}
