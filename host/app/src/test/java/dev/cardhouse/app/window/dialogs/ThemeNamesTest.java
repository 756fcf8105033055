package dev.cardhouse.app.window.dialogs;

import static dev.cardhouse.engine.text.Messages.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import dev.cardhouse.themes.WindowTheme;
import org.junit.jupiter.api.Test;

class ThemeNamesTest {
    @Test
    void everyDeckSurfaceAndThemeHasAName() {
        assertThat(Deck.all())
                .allSatisfy(deck ->
                        assertThat(text("themes.deck." + deck.faces().id())).isNotBlank());
        assertThat(Surface.all())
                .allSatisfy(surface ->
                        assertThat(text("themes.surface." + surface.id())).isNotBlank());
        assertThat(WindowTheme.all())
                .allSatisfy(
                        theme -> assertThat(text("themes.theme." + theme.id())).isNotBlank());
    }
}
