package dev.cardhouse.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.solve.Verdict;
import dev.cardhouse.engine.tuning.Survey;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SurveyOutputTest {
    @Test
    void theIntervalIsWilsons() {
        assertThat(summary(50, 50, 0))
                .containsExactly(
                        "mini, 100 deals: 50 winnable, 50 unwinnable, 0 unknown",
                        "Winnable: 50.0% (95% interval 40.4% to 59.6%)");
        assertThat(summary(0, 10, 0)).contains("Winnable: 0.0% (95% interval 0.0% to 27.8%)");
    }

    @Test
    void undecidedDealsWidenItAtBothEnds() {
        assertThat(summary(50, 40, 10)).contains("Winnable: 50.0% to 60.0% (95% interval 40.4% to 69.1%)");
    }

    @Test
    void oneLossAmongManyStillShows() {
        assertThat(summary(31_999, 1, 0).get(1)).startsWith("Winnable: 99.997% ");
    }

    @Test
    void theBarSaysHowLongIsLeft() {
        assertThat(ProgressBar.line(250, 1000, "cli.progress.deals", Duration.ofSeconds(10)))
                .isEqualTo("[######------------------] 250/1000 deals, 30 s left");
        assertThat(ProgressBar.line(1, Long.MAX_VALUE, "cli.progress.deals", Duration.ofSeconds(1)))
                .endsWith(" deals");
    }

    @Test
    void theBarKeepsBelowTheRowsAndLeavesNoTrace() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, () -> true);
        terminal.status("bar");
        terminal.println("row");
        terminal.status("");
        assertThat(screen.toString(UTF_8)).isEqualTo("bar\r   \rrow\nbar\r   \r");
    }

    private static List<String> summary(int won, int lost, int unknown) {
        SurveySummary summary = new SurveySummary("mini", false);
        Collections.nCopies(won, row(Verdict.WINNABLE)).forEach(summary::add);
        Collections.nCopies(lost, row(Verdict.UNWINNABLE)).forEach(summary::add);
        Collections.nCopies(unknown, row(Verdict.UNKNOWN)).forEach(summary::add);
        return summary.lines();
    }

    private static Survey.Row row(Verdict verdict) {
        return new Survey.Row(1, verdict, 0, 0, Duration.ZERO);
    }
}
