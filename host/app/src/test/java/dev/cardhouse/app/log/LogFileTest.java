package dev.cardhouse.app.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogFileTest {
    @TempDir
    Path folder;

    @Test
    void anExceptionIsWrittenWithItsTrace() {
        run(folder, log -> log.error("Uncaught", new IllegalStateException("the ♠ fell off")));

        assertThat(folder.resolve(Logs.FILE))
                .content(UTF_8)
                .contains(
                        "ERROR",
                        "IllegalStateException: the ♠ fell off",
                        "at " + getClass().getName());
    }

    @Test
    void aQuietRunLeavesNoFile() {
        run(folder, log -> {});

        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"logs", "100% (old) games"})
    void onlyAFewFilesAreKept(String name) {
        Path logs = folder.resolve(name);
        String line = "x".repeat((int) LogFile.FILE_BYTES / 2);

        run(logs, log -> {
            for (int i = 0; i < 12; i++) {
                log.warn(line);
            }
        });

        assertThat(logs.toFile().list())
                .containsExactlyInAnyOrder("cardhouse.log", "cardhouse.1.log", "cardhouse.2.log", "cardhouse.3.log");
    }

    private static void run(Path logs, Consumer<Logger> work) {
        LoggerContext context = new LoggerContext();
        context.setMDCAdapter(new LogbackMDCAdapter());
        AsyncAppender file = LogConfigurator.appender(context, logs);
        Logger log = context.getLogger("test");
        log.addAppender(file);
        work.accept(log);
        file.stop();
    }
}
