package dev.cardhouse.app.store;

import static dev.cardhouse.app.store.EasyGame.deal;
import static dev.cardhouse.app.store.EasyGame.dig;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BadDiskTest extends StoreFixture {
    private static final List<String> DRAFTS =
            List.of("saves/.shovel.cardhouse.tmp", ".statistics.csv.tmp", ".settings.properties.tmp");

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskLeavesTheLastSaveWhole() throws IOException {
        Sitting sitting = dig(deal(1), 5);
        store.save(sitting);
        settle();
        String before = Files.readString(save());
        Files.createSymbolicLink(root.resolve(DRAFTS.get(0)), Path.of("/dev/full"));

        store.save(dig(sitting, 1));
        settle();

        assertThat(save()).hasContent(before);
        assertThat(warnings).singleElement().asString().contains("cannot save to " + root, "You can play on");
    }

    @Test
    void whenNothingCanBeWrittenPlayGoesOnAfterOneWarning() throws IOException {
        store.save(dig(deal(1), 5));
        restart();
        refuseWrites();

        Sitting won = dig(resume().orElseThrow(), EasyGame.MOVES_TO_WIN - 5);
        store.save(won);
        store.settings().put("theme", "dark");

        assertThat(resume().orElseThrow().play().isWon()).isTrue();
        assertThat(results()).hasSize(1);
        assertThat(store.settings().get("theme", "")).isEqualTo("dark");
        assertThat(warnings).hasSize(1);
    }

    @Test
    void whatCouldNotBeWrittenIsWrittenOnceTheDiskRecovers() throws IOException {
        refuseWrites();
        store.save(dig(deal(1), EasyGame.MOVES_TO_WIN));
        store.settings().put("theme", "dark");
        settle();
        assertThat(save()).doesNotExist();
        allowWrites();

        restart();

        assertThat(resume().orElseThrow().play().isWon()).isTrue();
        assertThat(results()).hasSize(1);
        assertThat(store.settings().get("theme", "")).isEqualTo("dark");
    }

    @Test
    void damagedStatisticsThatCannotBeMendedStillShowWhatIsSound() throws IOException {
        store.leave(dig(deal(1), 1));
        restart();
        Path file = root.resolve(StatisticsFile.FILE);
        String damaged = Files.readString(file) + "torn li";
        Files.writeString(file, damaged);
        refuseWrites();

        store.leave(dig(deal(2), 1));

        assertThat(results()).extracting(Result::deal).containsExactly(1L, 2L);
        assertThat(file).hasContent(damaged);
        assertThat(kept()).hasSize(1);
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aDataFolderThatCannotBeMadeIsOneWarningToo() throws IOException {
        root = Files.createFile(root.resolve("file")).resolve("cardhouse");
        restart();

        assertThat(resume()).isEmpty();
        store.save(dig(deal(1), 3));
        store.settings().put("theme", "dark");

        assertThat(resume().orElseThrow().play().moveCount()).isEqualTo(3);
        assertThat(warnings).singleElement().asString().contains("cannot save");
    }

    @Test
    void aFileThatIsBusyForAMomentIsSavedWithoutAWord() throws IOException, InterruptedException {
        store.save(dig(deal(1), 1));
        Sitting sitting = resume().orElseThrow();
        // Only Windows refuses to replace an open file. A folder in its place fails the same last step anywhere.
        Files.delete(save());
        Files.createDirectory(save());

        store.save(dig(sitting, 1));
        Thread.sleep(200);
        Files.delete(save());
        settle();

        assertThat(save()).content().contains("made: 2");
        assertThat(warnings).isEmpty();
    }

    @Test
    void eachSpellOfFailuresIsWarnedOfOnce() throws IOException {
        Sitting sitting = deal(1);
        for (int spell = 1; spell <= 2; spell++) {
            refuseWrites();
            store.settings().put("theme", "theme" + spell);
            store.save(dig(sitting, spell));
            settle();
            allowWrites();
            store.save(sitting);
            settle();

            assertThat(warnings).hasSize(spell);
            assertThat(root.resolve(Settings.FILE)).content().contains("theme" + spell);
        }
    }

    private void allowWrites() throws IOException {
        for (String draft : DRAFTS) {
            Files.delete(root.resolve(draft).resolve("blocked"));
            Files.delete(root.resolve(draft));
        }
    }

    // Permissions do not stop an administrator, so a folder stands where each write must begin.
    private void refuseWrites() throws IOException {
        for (String draft : DRAFTS) {
            Files.createDirectories(root.resolve(draft).resolve("blocked"));
        }
    }
}
