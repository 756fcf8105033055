package dev.cardhouse.app.window.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobalKeysTest {
    @ParameterizedTest
    @CsvSource({"р, H", "Р, H", "я, Z", "й, Q", "і, S", "ь, M", "ζ, Z", "ז, Z", "צ, M", "ض, Q", "ة, M"})
    void aLetterOfAnotherScriptStandsForTheLatinOneOnItsKey(char letter, char latin) {
        assertThat(GlobalKeys.latinKey(KeyEvent.getExtendedKeyCodeForChar(letter)))
                .isEqualTo(latin);
    }

    @Test
    void otherKeysStandForNothing() {
        assertThat(GlobalKeys.latinKey(KeyEvent.getExtendedKeyCodeForChar('ж'))).isZero();
        assertThat(GlobalKeys.latinKey(KeyEvent.VK_SPACE)).isZero();
        assertThat(GlobalKeys.latinKey(KeyEvent.VK_UNDEFINED)).isZero();
    }
}
