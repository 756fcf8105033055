package dev.cardhouse.games.clearing;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Squeeze a line of 52 cards down to one. */
@Extension
public final class Accordion implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("accordion", "Accordion")
                .about("Squeeze the whole deck, laid out in one long line, down to a single card. Nearly every"
                        + " deal can be won, and hardly any without a plan.")
                .twist("A card takes the place of one that matches it in suit or rank, one or three places back."
                        + " The line reads like a page, and closes up after each move.")
                .advice(
                        "Choose a rank whose four cards lie near the end, and never cover one of them.",
                        "Keep those four together at the end of the line, and let them take the last cards.",
                        "Each move shifts all that follows, so see which matches it makes and which it breaks.")
                .family("Clearing")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles line = table.piles("place", 52).at(0, 0).inRowsOf(11).dealUp(1);
        Piles discard = table.pile("discard").at(10, 4.2);

        line.builds(
                "by suit or by rank", (below, above) -> below.suit() == above.suit() || below.rank() == above.rank());
        line.takesFrom(line).movesAlong(-1, -3);
        table.discardCovered(line, discard);
        table.closeGaps(line);
        table.winWhenAtMost(1, line);
    }
}
