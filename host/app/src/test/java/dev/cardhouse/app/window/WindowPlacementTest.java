package dev.cardhouse.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowPlacementTest {
    private static final Rectangle LAPTOP = new Rectangle(0, 30, 1366, 738);
    private static final Rectangle ON_THE_LEFT = new Rectangle(-1920, 0, 1920, 1080);

    @Test
    void aWindowStaysOnTheMonitorThatItWasOn() {
        Rectangle window = new Rectangle(-1800, 100, 1500, 900);
        assertThat(WindowPlacement.onScreen(window, List.of(LAPTOP, ON_THE_LEFT)))
                .isEqualTo(window);
    }

    @Test
    void aWindowWhoseMonitorIsGoneIsMovedAndShrunkOntoTheFirst() {
        assertThat(WindowPlacement.onScreen(new Rectangle(-1800, 100, 1500, 600), List.of(LAPTOP)))
                .isEqualTo(new Rectangle(0, 100, 1366, 600));
    }

    @Test
    void aTitleBarIsPulledOutFromUnderAPanel() {
        assertThat(WindowPlacement.onScreen(new Rectangle(50, 0, 800, 600), List.of(LAPTOP)))
                .isEqualTo(new Rectangle(50, 30, 800, 600));
    }

    @Test
    void aDamagedSettingIsIgnored() {
        assertThat(WindowPlacement.parse("-5 7 800 600")).contains(new Rectangle(-5, 7, 800, 600));
        assertThat(List.of("", "1 2 3", "0 0 0 0", "0 0 99999999999 600", "a b c d"))
                .allMatch(text -> WindowPlacement.parse(text).isEmpty());
    }
}
