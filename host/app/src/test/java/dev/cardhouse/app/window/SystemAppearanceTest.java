package dev.cardhouse.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemAppearanceTest {
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', textBlock = """
            Linux      | (<<uint32 1>>,)                       | true
            Linux      | (<<uint32 2>>,)                       | false
            Linux      | (<<uint32 0>>,)                       | false
            Windows 11 | AppsUseLightTheme    REG_DWORD    0x0 | true
            Windows 11 | AppsUseLightTheme    REG_DWORD    0x1 | false
            Mac OS X   | Dark                                  | true
            Mac OS X   | ''                                    | false
            """)
    void readsEachSystemsAnswer(String system, String printed, boolean dark) throws InterruptedException {
        Pattern sign = SystemAppearance.of(system).dark();

        assertThat(new SystemAppearance(List.of("echo", printed), sign).isDark())
                .hasValue(dark);
    }

    @Test
    void aDesktopThatCannotBeAskedIsLight() throws InterruptedException {
        assertThat(new SystemAppearance(List.of("no-such-program"), Pattern.compile("")).isDark())
                .hasValue(false);
    }
}
