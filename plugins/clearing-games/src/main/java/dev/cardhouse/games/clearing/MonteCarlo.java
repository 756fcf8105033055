package dev.cardhouse.games.clearing;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Take touching pairs out of a square that closes up. */
@Extension
public final class MonteCarlo implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("monte-carlo", "Monte Carlo")
                .about("Clear the deck in pairs from a square of 25 cards. Each deal closes the gaps, and so"
                        + " gives every card new neighbours.")
                .twist("Two cards of a rank leave together only if they touch, at a side or a corner.")
                .advice(
                        "You need not take every pair. Leaving one can bring others together.",
                        "Cards five places apart lie one above the other, so count what the next deal will do.",
                        "When three of a rank touch, leave the one that is nearest to the fourth.")
                .family("Clearing")
                .minutes(5)
                .difficulty(2);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles square = table.piles("place", 25).at(1.6, 0).inRowsOf(5).dealUp(1);
        Piles stock = table.pile("stock").at(0, 2).dealRest();
        Piles discard = table.pile("discard").at(7.2, 2);

        table.pairs("have the same rank", (one, other) -> one.rank() == other.rank())
                .among(square)
                .onlyTouching(5)
                .to(discard);
        table.draw(1).from(stock).to(square).closesGaps();
        table.winWhenEmpty(square, stock);
    }
}
