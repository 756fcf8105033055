package dev.cardhouse.app.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.Duration;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The rolling file. It is opened by the first event, so a start does not wait for it and a quiet run leaves none. */
final class LogFile extends AppenderBase<ILoggingEvent> {
    static final long FILE_BYTES = FileSize.MB_COEFFICIENT;

    private final Path folder;
    private @Nullable RollingFileAppender<ILoggingEvent> file;

    LogFile(Path folder) {
        this.folder = folder;
    }

    @Override
    protected void append(ILoggingEvent event) {
        if (file == null) {
            file = open();
        }
        file.doAppend(event);
    }

    @Override
    public synchronized void stop() {
        super.stop();
        if (file != null) {
            file.stop();
        }
    }

    private RollingFileAppender<ILoggingEvent> open() {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg%n%ex");
        encoder.start();

        RollingFileAppender<ILoggingEvent> rolling = new RollingFileAppender<>();
        rolling.setContext(context);
        rolling.setName("file");
        rolling.setFile(folder.resolve(Logs.FILE).toString());
        rolling.setEncoder(encoder);

        OlderLogs older = new OlderLogs(folder);
        older.setContext(context);
        older.setParent(rolling);
        older.start();

        SizeBasedTriggeringPolicy<ILoggingEvent> full = new SizeBasedTriggeringPolicy<>();
        full.setContext(context);
        full.setMaxFileSize(new FileSize(FILE_BYTES));
        full.setCheckIncrement(Duration.buildByMilliseconds(0));
        full.start();

        rolling.setRollingPolicy(older);
        rolling.setTriggeringPolicy(full);
        rolling.start();
        return rolling;
    }
}
