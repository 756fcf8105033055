package frozen;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Gathering;
import dev.cardhouse.api.Material;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Arranged deals, redeals, rules for single piles, a score, scenery and a tour. */
@Extension
public final class Gathered implements Game {
    private static final Option<String> REDEAL =
            Option.ofWords("redeal", "Redeal", "shuffled", "kept", "turned").addedLater();

    @Override
    public GameInfo info() {
        return GameInfo.of("frozen-gathered", "Frozen Gathered")
                .twist("The columns are dealt again.")
                .family("Frozen")
                .minutes(2)
                .difficulty(1)
                .featured();
    }

    @Override
    public List<Option<?>> options() {
        return List.of(REDEAL);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.cards(Card.deck().stream().filter(card -> card.rank().value() <= 5).toList());
        Piles columns = table.piles("column", 4).at(2, 1).inRowsOf(1).fan(Fan.LEFTWARD).dealFaces("UDUUU");
        Piles homes = table.piles("home", 4).at(1, 0).mark("5");
        columns.liftsOut("Aces", card -> card.rank() == Rank.ACE, homes.range(1, 4));
        columns.sinks("Fives", card -> card.rank() == Rank.FIVE);
        columns.builds(Order.DOWN, Suits.SAME_SUIT).takesFrom(columns);
        columns.get(4).builds(Order.DOWN, Suits.ANY_SUIT).endsWith(Rank.THREE);
        homes.startsWith(Rank.ACE).builds(Order.UP, Suits.SAME_SUIT).takesFrom(columns);

        Gathering redeal = table.redeal(columns).by(table.pile("stock").at(0, 0));
        switch (choices.get(REDEAL)) {
            case "shuffled" -> redeal.shuffled().times(3);
            case "kept" -> {
                columns.dealPileByPile();
                redeal.unlimited();
            }
            default -> {
                columns.dealInOrder(1, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4);
                redeal.topCardsFirst();
            }
        }
        table.winWhenAllCardsIn(homes);
        table.score().startsAt(9).perMove(-1).perCard(columns, homes, 5).perCardIn(homes, 1).perTurnUp(2);
        table.score().perClearedRun(1).perRedeal(-7, 1).streak(homes).neverBelow(0).lowerIsBetter().banked();
        table.scenery().box(Material.WOOD, 3.5, 1, 1, 1).caption("Frozen", 4, 3);
        table.scenery().oval(Material.FOLIAGE, 4.5, 1, 1, 1).polygon(Material.TILE, 3.5, 4, 4.5, 4, 4, 3.5);
        table.scenery().box(Material.BRICK, 3.5, 4, 1, 1).box(Material.LIGHT, 3.8, 4.2, 0.4, 0.3);
        table.scenery().box(Material.STONE, 4.5, 4, 1, 1).box(Material.SHADE, 4.5, 2, 1, 1).label(homes, 5.5, 0.5);
        table.tour().step("Play a card home.", homes).tryFrom(columns).tryTo(homes);
    }
}
