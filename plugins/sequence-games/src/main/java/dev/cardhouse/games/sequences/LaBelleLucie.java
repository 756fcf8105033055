package dev.cardhouse.games.sequences;

import static dev.cardhouse.api.Fan.RIGHTWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import org.pf4j.Extension;

/** Eighteen fans, built in suit and twice reshuffled. */
@Extension
public final class LaBelleLucie implements Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("la-belle-lucie", "La Belle Lucie")
                .about("The deck lies open in fans of three. Play all that you can, then gather what is left and"
                        + " try again, twice.")
                .twist("A card that you move onto another can move again only to a foundation, and an empty fan"
                        + " is never filled.")
                .advice(
                        "Play to the foundations first: a card there blocks nothing.",
                        "Before you build on a card, be sure that you need nothing beneath it.",
                        "A King never moves, so what lies under it has to wait for the next shuffle.")
                .family("Redeals")
                .minutes(10)
                .difficulty(3);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles fans = table.piles("fan", 18).at(0, 0).inRowsOf(5).spacing(1.9, 1.06);
        Piles foundations = table.piles("foundation", 4).at(9.7, 0).inRowsOf(1).spacing(1, 1.06);
        Piles redeal = table.pile("redeal").at(7.6, 3.33);

        fans.fan(RIGHTWARD).room(1.85).dealUp(3).dealPileByPile();
        fans.get(18).dealUp(1);
        fans.builds(DOWN, SAME_SUIT).takesFrom(fans);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(fans);
        table.redeal(fans).by(redeal).times(2).shuffled();
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.LA_BELLE_LUCIE);
    }
}
