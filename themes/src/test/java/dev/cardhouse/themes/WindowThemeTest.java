package dev.cardhouse.themes;

import static dev.cardhouse.themes.Pictures.contrast;
import static dev.cardhouse.themes.Pictures.difference;
import static dev.cardhouse.themes.Pictures.paint;
import static dev.cardhouse.themes.Pictures.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JRootPane;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowThemeTest {
    static List<WindowTheme> themes() {
        return WindowTheme.all();
    }

    @Test
    void anUnknownIdGivesTheLightTheme() {
        assertThat(WindowTheme.named("high-contrast").id()).isEqualTo("high-contrast");
        assertThat(WindowTheme.named("sepia").id()).isEqualTo("light");
    }

    @ParameterizedTest
    @MethodSource("themes")
    void installsWithReadableText(WindowTheme theme) {
        theme.install();

        assertThat(UIManager.getLookAndFeel().getName()).isEqualTo(theme.id());
        assertThat(FlatLaf.isLafDark()).isEqualTo(!theme.id().equals("light"));
        assertThat(UIManager.getInt("Button.arc")).isEqualTo(10);
        for (String part : List.of("Panel", "Button", "Button.default", "TextField", "MenuItem", "Table", "ToolTip")) {
            assertReadable(part + ".foreground", part + ".background");
        }
        for (String part : List.of("MenuItem", "List", "Table", "TextField", "ComboBox")) {
            assertReadable(part + ".selectionForeground", part + ".selectionBackground");
        }
    }

    @ParameterizedTest
    @MethodSource("themes")
    void iconsFollowTheThemeAndFadeWhenDisabled(WindowTheme theme) {
        theme.install();
        JButton button = new JButton(Icons.PLAY.icon());
        Color background = UIManager.getColor("Panel.background");

        assertThat(middleOf(button.getIcon(), button).getRGB())
                .isEqualTo(button.getForeground().getRGB());
        assertThat(contrast(middleOf(button.getDisabledIcon(), button), background))
                .isBetween(1.5, contrast(button.getForeground(), background) / 2);
    }

    @ParameterizedTest
    @MethodSource("themes")
    void anIconReadsOnTheDefaultButton(WindowTheme theme) {
        theme.install();
        JButton button = new JButton(Icons.PLAY.icon());
        JRootPane root = new JRootPane();
        root.getContentPane().add(button);
        root.setDefaultButton(button);

        assertThat(contrast(middleOf(button.getIcon(), button), UIManager.getColor("Button.default.background")))
                .isGreaterThanOrEqualTo(4.5);
    }

    @Test
    void everyIconLooksDifferent() {
        List<int[]> seen = new ArrayList<>(List.of(new int[20 * 20]));
        for (Icons icon : Icons.values()) {
            int[] drawn = pixels(paint(20, 20, g -> icon.icon().paintIcon(null, g, 0, 0)));
            assertThat(seen).as("%s", icon).allMatch(other -> difference(drawn, other) > 20);
            seen.add(drawn);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 48, 512})
    void theApplicationIconFillsMostOfItsSquare(int size) {
        int[] blank = new int[size * size];
        assertThat(difference(pixels(AppIcon.image(size)), blank)).isBetween(blank.length * 3 / 4, blank.length - 1);
    }

    private static void assertReadable(String text, String background) {
        assertThat(contrast(UIManager.getColor(text), UIManager.getColor(background)))
                .as(text)
                .isGreaterThanOrEqualTo(4.5);
    }

    private static Color middleOf(Icon icon, JButton button) {
        int size = icon.getIconWidth();
        return new Color(paint(size, size, g -> icon.paintIcon(button, g, 0, 0)).getRGB(size / 2, size / 2));
    }
}
