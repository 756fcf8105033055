package dev.cardhouse.engine.describe;

import static dev.cardhouse.engine.Miniatures.CELLS;
import static dev.cardhouse.engine.Miniatures.DRAWING;
import static dev.cardhouse.engine.Miniatures.PAIRS;
import static dev.cardhouse.engine.Miniatures.moves;
import static dev.cardhouse.engine.Miniatures.position;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Suit;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.rules.Rules;
import org.junit.jupiter.api.Test;

/** The refusals that no bundled game's own tests meet. */
class RefusalsTest {
    private static final Rules ODD = Miniatures.rules(table -> {
        Piles rows = table.decks(1).piles("row", 2).at(0, 1).dealUp(20);
        Piles heap = table.pile("heap").at(0, 0).dealRest();
        Piles tray = table.pile("tray").at(1, 0);
        Piles slot = table.pile("slot").at(2, 0);
        rows.builds("on any club", (top, card) -> top.suit() == Suit.CLUBS)
                .movesAnyGroup()
                .takesFrom(rows);
        heap.acceptsAny().takesFrom(rows);
        tray.acceptsAny().capacity(3).movesAnyGroup().takesFrom(rows);
        slot.startsWith("a red card", card -> card.suit().isRed()).takesFrom(rows);
        table.winWhenEmpty(rows);
    });

    private static String refusal(Rules rules, String table, String move) {
        return Refusals.ofMove(rules, position(rules, table), moves(rules, move)[0])
                .orElse("allowed");
    }

    @Test
    void tooFewCards() {
        assertThat(refusal(CELLS, "tableau1: 5S", "tableau2 cell1")).isEqualTo("Tableau 2 is empty.");
        assertThat(refusal(DRAWING, "tableau1: KS", "tableau1 tableau2 2")).isEqualTo("Tableau 1 holds only 1 card.");
    }

    @Test
    void noRoomForAGroup() {
        assertThat(refusal(ODD, "row1: 2S 9H 4D | tray: KC", "row1 tray 3"))
                .isEqualTo("The tray has no room for 3 more cards: it holds at most 3.");
        assertThat(refusal(ODD, "row1: 2S 9H 4D | tray: KC", "row1 tray 2")).isEqualTo("allowed");
    }

    @Test
    void pilesThatOnlyStartOrOnlyBuild() {
        assertThat(refusal(ODD, "row1: 2S", "row1 slot")).isEqualTo("The slot starts only with a red card.");
        assertThat(refusal(ODD, "row1: 2H | slot: 3H", "row1 slot"))
                .isEqualTo("The slot takes a card only when it is empty.");
        assertThat(refusal(ODD, "row1: 2H", "row1 row2")).isEqualTo("No card may be put on row 2 once it is empty.");
    }

    @Test
    void aPluginsOwnWordsAreQuoted() {
        assertThat(refusal(ODD, "row1: 2H | row2: 3S", "row1 row2"))
                .isEqualTo("Row 2 builds on any club: nothing goes on the 3 of Spades.");
    }

    @Test
    void aHiddenCardIsNeverNamed() {
        assertThat(refusal(ODD, "row1: 2H | heap: <3S>", "row1 heap")).isEqualTo("Nothing goes on a face-down card.");
        assertThat(refusal(PAIRS, "peak1: <8H> | peak2: 5S", "peak2 peak1")).isEqualTo("Peak 1 is still covered.");
    }

    @Test
    void aCardWithNoPartnerIsPromisedNone() {
        assertThat(refusal(PAIRS, "peak2: KS | peak3: 5S", "peak2 peak3"))
                .isEqualTo("Two cards pair only when they add up to 13.");
    }
}
