package dev.cardhouse.app.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest extends StoreFixture {
    @Test
    void choicesOutlastTheRun() {
        store.settings().put("folder", "C:\\Jeux d'été\\#1 = ♠");
        store.settings().setOptions("shovel", Map.of("depth", "2", "soil", "clay"));

        restart();

        assertThat(store.settings().get("folder", "")).isEqualTo("C:\\Jeux d'été\\#1 = ♠");
        assertThat(store.settings().options("shovel")).isEqualTo(Map.of("depth", "2", "soil", "clay"));
        assertThat(store.settings().options("spade")).isEmpty();
    }

    @Test
    void oneCopyDoesNotUndoAnothersChoice() {
        Store second = launch();
        second.settings().put("deck", "large-print");
        second.close();
        store.settings().put("theme", "dark");

        restart();

        assertThat(store.settings().get("deck", "")).isEqualTo("large-print");
        assertThat(store.settings().get("theme", "")).isEqualTo("dark");
    }

    @Test
    void aFileEditedByHandReadsTheSame() throws IOException {
        Files.write(file(), "# mine\r\nformat = 1\r\n\r\ntheme = dark \r\n".getBytes(UTF_16));

        restart();

        assertThat(store.settings().get("theme", "")).isEqualTo("dark");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "theme=dark\n", "format=1\ntheme=d\0\0\0", "format=1\ntheme=\\uZZ"})
    void aDamagedFileIsSetAside(String damaged) throws IOException {
        Files.writeString(file(), damaged);

        restart();
        assertThat(store.settings().get("theme", "usual")).isEqualTo("usual");
        store.settings().put("theme", "light");
        restart();

        assertThat(store.settings().get("theme", "")).isEqualTo("light");
        assertThat(kept()).singleElement().satisfies(copy -> assertThat(copy).hasContent(damaged));
        assertThat(warnings).singleElement().asString().contains("settings file was damaged");
    }

    @Test
    void aNewerFileIsLeftUntouched() throws IOException {
        Files.writeString(file(), "format=2\ntheme=plaid\n");

        restart();
        store.settings().put("theme", "dark");
        assertThat(store.settings().get("theme", "")).isEqualTo("dark");
        store.close();

        assertThat(file()).hasContent("format=2\ntheme=plaid\n");
        assertThat(warnings).singleElement().asString().contains("newer Cardhouse");
    }

    private Path file() {
        return root.resolve(Settings.FILE);
    }
}
