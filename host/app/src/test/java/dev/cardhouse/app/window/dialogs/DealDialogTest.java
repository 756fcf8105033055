package dev.cardhouse.app.window.dialogs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DealDialogTest {
    @ParameterizedTest
    @ValueSource(strings = {"11982", " #11982 ", "11,982", "11.982", "11 982", "11\u00a0982", "011982", "１１９８２"})
    void readsANumberAsPeopleQuoteIt(String typed) {
        assertThat(DealDialog.parse(typed)).hasValue(11982);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-7", "1.5", "7a", "1e3", "9223372036854775808"})
    void refusesWhatIsNoDeal(String typed) {
        assertThat(DealDialog.parse(typed)).isEmpty();
    }
}
