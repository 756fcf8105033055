package dev.cardhouse.app.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.Duration;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Writes the rolling file from a thread of its own. Neither the thread nor the file exists until something is logged. */
final class BackgroundLog extends UnsynchronizedAppenderBase<ILoggingEvent> {
    static final long FILE_BYTES = FileSize.MB_COEFFICIENT;
    private static final int MOST_WAITING = 2000;

    private final Path folder;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MOST_WAITING),
            BackgroundLog::daemon,
            new ThreadPoolExecutor.DiscardPolicy());
    private volatile @Nullable RollingFileAppender<ILoggingEvent> file;

    BackgroundLog(Path folder) {
        this.folder = folder;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "log");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    protected void append(ILoggingEvent event) {
        event.prepareForDeferredProcessing();
        writer.execute(() -> file().doAppend(event));
    }

    /** Waits for what is still to be written. */
    @Override
    public void stop() {
        super.stop();
        writer.shutdown();
        try {
            if (writer.awaitTermination(10, TimeUnit.SECONDS) && file != null) {
                file.stop();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private RollingFileAppender<ILoggingEvent> file() {
        if (file == null) {
            file = open();
        }
        return file;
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
