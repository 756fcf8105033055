package frozen;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;

import dev.cardhouse.api.Attempt;
import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Shuffle;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Options, building, groups, drawing, refills and a veto. */
@Extension
public final class Builder implements Game {
    private static final Option<Integer> DRAW = Option.ofNumbers("draw", "Cards to draw", 1, 3);
    private static final Option<String> GROUPS = Option.ofWords("groups", "What moves together", "runs", "any");
    private static final Option<Boolean> ENDLESS = Option.ofYesNo("endless", "Endless redeals", true);

    @Override
    public GameInfo info() {
        return GameInfo.of("frozen-builder", "Frozen Builder")
                .about("A relative of Canfield.")
                .advice("Empty the reserve first.")
                .credit("Made up for a test.")
                .menuOrder(2000);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DRAW, GROUPS, ENDLESS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1).shuffle(choices.get(ENDLESS) ? Shuffle.STANDARD : Shuffle.MICROSOFT);
        Piles foundations = table.piles("foundation", 4).at(3, 0).dealUp(1, 0, 0, 0);
        Piles reserve = table.pile("reserve").at(0, 1.2).fan(Fan.SQUARED).dealDown(6).dealUp(1);
        Piles cell = table.pile("cell").at(0, 2.4).capacity(1).acceptsAny();
        Piles tableau = table.piles("tableau", 5).at(2, 1.2).fan(Fan.DOWNWARD).room(3).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0).fan(Fan.RIGHTWARD).room(2).showsTop(choices.get(DRAW));

        foundations.startsWithSameRank().builds(UP, Suits.SAME_SUIT).wraps().keepsAtLeast(1);
        foundations.takesFrom(tableau, reserve, waste, cell);
        tableau.startsWithAny().builds(DOWN, Suits.ALTERNATE_COLOR).wraps();
        tableau.takesFrom(tableau, reserve, waste, cell, foundations).gapsTakeFrom(waste, cell);
        if (choices.get(GROUPS).equals("runs")) {
            tableau.movesRuns();
        } else {
            tableau.movesAnyGroup();
        }
        cell.takesFrom(tableau, waste);

        Draw draw = table.draw(choices.get(DRAW)).from(stock).to(waste);
        if (choices.get(ENDLESS)) {
            draw.unlimitedRedeals();
        } else {
            draw.redeals(1);
        }
        table.refill(tableau).from(reserve);
        table.forbid("A red card waits in the cell only if it was alone or lay on a black one.",
                move -> move.to().name().equals("cell") && leavesRedOnRed(move));
        table.forbid("A King leaves the waste only while the cell is empty or the tableau has a gap.",
                move -> waste.contains(move.from())
                        && move.top(move.from()).filter(card -> card.rank() == Rank.KING).isPresent()
                        && move.size(cell) > 0
                        && move.gaps(tableau) == 0);
        table.outline(0, 1.1, 7, 1.1);
        table.winWhenAllCardsIn(foundations);
    }

    private static boolean leavesRedOnRed(Attempt move) {
        List<Card> pile = move.faceUp(move.from());
        return move.size(move.from()) > 1
                && move.cards().get(0).suit().isRed()
                && pile.get(pile.size() - 2).suit().isRed();
    }
}
