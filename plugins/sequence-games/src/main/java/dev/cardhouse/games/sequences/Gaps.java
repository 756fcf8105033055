package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.TWO;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Sort four rows by moving cards into the gaps that the Aces leave. */
@Extension
public final class Gaps implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("gaps", "Gaps")
                .about("Sort four rows into four suits, from 2 to King, through the gaps that the Aces leave."
                        + " When no gap can be filled, the unsorted cards are shuffled, twice at most.")
                .twist("A gap takes only the card that follows its left neighbour in suit, and each move leaves"
                        + " a new gap behind.")
                .advice(
                        "A gap after a King is dead, so put off the move that makes one.",
                        "Work backwards: find the card that a row needs, and then what would open its place.",
                        "Choose the row for each 2 with care, since it cannot move again.")
                .family("Sequences")
                .minutes(15)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles rows = table.piles("place", 52).at(0, 0).inRowsOf(13).dealUp(1);
        Piles redeal = table.pile("redeal").at(5.4, 4.25);
        Piles aces = table.pile("aces").at(6.6, 4.25);

        rows.liftsOut("Aces", card -> card.rank() == ACE, aces);
        rows.startsWith(TWO).buildsAlongRows(13, UP, SAME_SUIT).takesFrom(rows);
        table.redeal(rows).by(redeal).times(2).shuffled().waitsForGaps();
        table.winWhenRowsBuilt(rows);
    }
}
