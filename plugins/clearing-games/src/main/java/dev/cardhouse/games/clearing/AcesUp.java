package dev.cardhouse.games.clearing;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Discard the lower of any two cards of a suit, until only the Aces are left. */
@Extension
public final class AcesUp implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("aces-up", "Aces Up")
                .about("Throw cards away until only the four Aces are left. It takes a minute to learn, and is"
                        + " seldom won.")
                .twist("A card can be discarded while a higher one of its suit shows on another column. Aces are"
                        + " high.")
                .advice(
                        "Move Aces to empty columns, where they cover nothing.",
                        "Before you fill a gap, see which move uncovers a card that lets you discard more.",
                        "Discard all that you can before you deal.")
                .family("Clearing")
                .minutes(3)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles tableau =
                table.piles("tableau", 4).at(1.5, 0).fan(DOWNWARD).room(3.2).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles discard = table.pile("discard").at(6, 0);

        tableau.startsWithAny().takesFrom(tableau);
        discard.accepts("cards other than Aces", card -> card.rank() != ACE).takesFrom(tableau);
        discard.needsOnTopOf(
                tableau,
                "is higher in the same suit",
                (other, card) -> other.suit() == card.suit() && height(other) > height(card));
        table.draw(1).from(stock).to(tableau);
        table.winWhenAtMost(4, tableau, stock);
    }

    private static int height(Card card) {
        return card.rank() == ACE ? KING.value() + 1 : card.rank().value();
    }
}
