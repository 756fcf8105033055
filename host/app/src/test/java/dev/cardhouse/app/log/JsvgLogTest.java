package dev.cardhouse.app.log;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class JsvgLogTest {
    @Test
    void theDebugLogHasItsComplaintsButNotItsOwnDebugging() {
        ListAppender<ILoggingEvent> written = new ListAppender<>();
        written.start();
        Logger log = (Logger) LoggerFactory.getLogger(JsvgLogTest.class);
        log.setLevel(Level.DEBUG);
        log.setAdditive(false);
        log.addAppender(written);

        var jsvg = new JsvgLog().createLogger(log.getName());
        for (var level : com.github.weisj.jsvg.logging.Logger.Level.values()) {
            jsvg.log(level, level.name());
        }

        assertThat(written.list).extracting(ILoggingEvent::getMessage).containsExactly("INFO", "WARNING", "ERROR");
    }
}
