package dev.cardhouse.games.house;

import static dev.cardhouse.api.Fan.DOWNWARD;
import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Two decks, a roof that hides a reserve, and walls that pull in the waste. */
@Extension
public final class TheHouse implements Game {
    private static final Option<Integer> DISCARDS = Option.ofNumbers("discards", "Discard piles", 3, 2);
    private static final Option<Integer> RESERVE = Option.ofNumbers("reserve", "Cards in the reserve", 13, 17);

    @Override
    public GameInfo info() {
        return GameInfo.of("the-house", "The House")
                .about(
                        "Take a house of two decks apart, roof and walls, and carry it to the foundations. You never"
                                + " click the stock: it moves on when the waste's card does. People win about two games in three.")
                .advice(
                        "Clear the roof early. Every card you take from it brings one out of the hidden reserve.",
                        "Sort the discards by rank, say 2 to 5, 6 to 9 and the rest, so that low cards stay in reach.",
                        "Before you empty a wall, look at the waste: that card moves in. A King blocks the wall, while"
                                + " a low card, or one that a roof card fits on, is a gift.",
                        "Near the end of the stock, plan to empty a wall or two. Once the waste is gone they take any"
                                + " card, and that is how the discards come undone.")
                .credit("Designed by the Absolute Patience team.")
                .menuOrder(10);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DISCARDS, RESERVE);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(2);
        Piles stock = table.pile("stock").at(0, 3.9).dealRest();
        Piles waste = table.pile("waste").at(1, 3.9).dealUp(1);
        Piles reserve = table.pile("reserve").at(5.75, 2.45).dealDown(choices.get(RESERVE));
        Piles roofs = table.piles("roof", 5).dealUp(1);
        Piles walls = table.piles("wall", 8).fan(DOWNWARD).room(1.55).dealUp(1);
        Piles discards = table.piles("discard", choices.get(DISCARDS)).at(0, 0);
        Piles foundations = table.piles("foundation", 8).at(9.5, 0);
        roofs.places(3.75, 0.7, 4.75, 0.45, 5.75, 0.2, 6.75, 0.45, 7.75, 0.7);
        walls.places(3.65, 1.8, 4.65, 1.8, 6.85, 1.8, 7.85, 1.8, 3.65, 3.35, 4.65, 3.35, 6.85, 3.35, 7.85, 3.35);
        foundations.inRowsOf(2).spacing(1, 1.3);
        table.outline(3.5, 1.72, 3.5, 4.92, 9, 4.92, 9, 1.72);
        table.outline(3.2, 1.72, 3.7, 0.6, 6.25, -0.05, 8.8, 0.6, 9.3, 1.72, 3.2, 1.72);
        table.outline(8.05, 0.41, 8.05, 0, 8.5, 0, 8.5, 0.52);
        table.outline(5.9, 4.92, 5.9, 4.1, 6.25, 3.92, 6.6, 4.1, 6.6, 4.92);

        walls.startsWithAny().builds(DOWN, SAME_SUIT).takesFrom(waste, roofs, walls, discards, foundations);
        discards.fan(DOWNWARD).room(3.8).acceptsAny().takesFrom(waste, roofs, walls, foundations);
        foundations.startsWith(ACE).builds(UP, SAME_SUIT).keepsAtLeast(1);
        foundations.takesFrom(waste, roofs, walls, discards, foundations);

        table.refill(waste).from(stock);
        table.refill(roofs).from(reserve);
        table.refill(walls).from(waste);
        table.winWhenAllCardsIn(foundations);
        table.weights(Learned.WEIGHTS);
    }
}
