package dev.cardhouse.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.describe.Refusals;
import dev.cardhouse.engine.rules.Rules;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GameBundleTest {
    /** Its bundles lie beside it. */
    static final class Sample implements Game {
        @Override
        public GameInfo info() {
            return GameInfo.of("sample", "Sample").about("A heap.").advice("Go on.", "Stop.");
        }

        @Override
        public void define(Table table, Choices choices) {
            Piles columns = table.decks(1).piles("col", 2).at(0, 0).dealUp(26);
            Piles twos = table.pile("twos")
                    .at(0, 1)
                    .accepts("low cards", card -> card.rank().value() < 5);
            table.winWhenAllCardsIn(twos.takesFrom(columns));
        }
    }

    @AfterEach
    void backToEnglish() {
        Messages.useLanguage(Locale.ROOT);
    }

    @Test
    void aPilesLabelNeedNotBeItsName() {
        Rules rules = CompiledGame.of(new Sample()).defaultRules();

        assertThat(rules.pile(1).name()).isEqualTo("col2");
        assertThat(rules.pile(1).label()).hasToString("column 2");
    }

    @Test
    void aNameInThePluralIsTheNameOfAPile() {
        Rules rules = CompiledGame.of(new Sample()).defaultRules();

        assertThat(Refusals.ofMove(rules, Miniatures.position(rules, "col1: KS"), Moves.of(0, 2, 1)))
                .contains("The twos pile takes only low cards.");
    }

    @Test
    void aTranslationReplacesWhatItHasAndNoMore() {
        Messages.useLanguage(Locale.ITALIAN);
        Rules rules = CompiledGame.of(new Sample()).defaultRules();

        assertThat(rules.info().name()).isEqualTo("Esempio");
        assertThat(rules.info().about()).isEqualTo("A heap.");
        assertThat(rules.info().advice()).containsExactly("Go on.", "Fermati.");
        assertThat(rules.pile(2).kind().building().wording()).hasToString("carte basse");
    }
}
