package dev.cardhouse.app.plugins.quarantine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.store.FolderScan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one run makes of the markers that another left. */
class CrashMarkerTest {
    private static final PluginFile PLUGIN = new PluginFile(Path.of("game.jar"), false, false, "1a", 0);

    @TempDir
    Path notes;

    private Quarantine nextRun() {
        Quarantine quarantine = new Quarantine(notes);
        new CrashMarker(notes).readInto(quarantine);
        return quarantine;
    }

    /** Gives the markers to an earlier process that had this one's number. */
    private void endAbruptly() throws IOException {
        for (Path marker : FolderScan.list(notes)) {
            Files.move(marker, notes.resolve(marker.getFileName().toString().replaceFirst("-\\d+-", "-0-")));
        }
    }

    @Test
    void oneEndingMakesASuspectOnce() throws IOException {
        new CrashMarker(notes).mark(PLUGIN, false);
        endAbruptly();

        assertThat(nextRun().faults(PLUGIN)).isEmpty();
        assertThat(nextRun().takeSuspicion(PLUGIN)).isTrue();
        assertThat(nextRun().takeSuspicion(PLUGIN)).isFalse();
    }

    @Test
    void anEndingOnTrialConvictsThatVersionAlone() throws IOException {
        new CrashMarker(notes).mark(PLUGIN, true);
        endAbruptly();

        assertThat(nextRun().faults(PLUGIN)).isEqualTo(Map.of(Quarantine.WHOLE_PLUGIN, Cause.CRASHED.with()));
        assertThat(nextRun().faults(new PluginFile(PLUGIN.path(), false, false, "2b", 0)))
                .isEmpty();
    }

    @Test
    void aRunThatIsStillGoingOrEndsInOrderAccusesNoOne() throws IOException {
        CrashMarker marker = new CrashMarker(notes);
        marker.mark(PLUGIN, true);
        assertThat(nextRun().faults(PLUGIN)).isEmpty();

        marker.close();
        endAbruptly();

        assertThat(nextRun().faults(PLUGIN)).isEmpty();
        assertThat(nextRun().takeSuspicion(PLUGIN)).isFalse();
    }
}
