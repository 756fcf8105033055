package dev.cardhouse.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.specimens.TestJar;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderPollerTest {
    @Test
    void seesNothingAtRestAndAnOverwriteAmongHundredsWithinOneRound(@TempDir Path folder) {
        IntStream.range(0, 300).forEach(i -> TestJar.write(folder.resolve(i + ".jar"), new byte[1]));
        FolderPoller.Snapshot seen = new FolderPoller.Snapshot(List.of(folder, folder.resolve("missing")), List::of);
        assertThat(IntStream.range(0, 3)).noneMatch(look -> seen.looksChanged());

        TestJar.write(folder.resolve("77.jar"), new byte[2]);

        assertThat(IntStream.range(0, 3)).anyMatch(look -> seen.looksChanged());
    }
}
