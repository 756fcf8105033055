package frozen;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Goals that are patterns, and rules that look at other piles: a small game for each option. */
@Extension
public final class Patterns implements Game {
    private static final Option<String> KIND = Option.ofWords("kind", "Kind", "line", "rows", "grid", "runs", "waiting");

    @Override
    public GameInfo info() {
        GameInfo other = new Gathered().info();
        return GameInfo.of("frozen-patterns", "Frozen Patterns")
                .twist(other.twist())
                .family(other.family())
                .minutes(other.minutes() + 1)
                .difficulty(other.difficulty() + (other.isFeatured() && !KIND.isAddedLater() ? 1 : 0));
    }

    @Override
    public List<Option<?>> options() {
        return List.of(KIND);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.cards(Card.deck().stream().filter(card -> card.rank().value() <= 5).toList());
        switch (choices.get(KIND)) {
            case "line" -> line(table);
            case "rows" -> rows(table);
            case "grid" -> grid(table);
            case "runs" -> runs(table);
            default -> waiting(table);
        }
    }

    private static void line(Table table) {
        Piles line = table.piles("place", 20).at(0, 1).inRowsOf(5).dealUp(1);
        line.builds("in suit or rank", (top, card) -> top.suit() == card.suit() || top.rank() == card.rank());
        line.takesFrom(line).movesAlong(-1, -3);
        table.discardCovered(line, table.pile("gone").at(0, 0)).closeGaps(line).winWhenAtMost(1, line);
    }

    private static void rows(Table table) {
        Piles rows = table.piles("place", 20).at(0, 1).inRowsOf(5).dealUp(1);
        rows.liftsOut("Aces", card -> card.rank() == Rank.ACE, table.pile("gone").at(1, 0));
        rows.startsWith(Rank.TWO).buildsAlongRows(5, Order.UP, Suits.SAME_SUIT).takesFrom(rows);
        table.redeal(rows).by(table.pile("stock").at(0, 0)).shuffled().times(2).waitsForGaps();
        table.winWhenRowsBuilt(rows);
    }

    private static void grid(Table table) {
        Piles grid = table.piles("place", 9).at(0, 1).inRowsOf(3).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles gone = table.pile("gone").at(1, 0);
        table.pairs("are of one rank", (one, other) -> one.rank() == other.rank()).among(grid).onlyTouching(3).to(gone);
        table.draw(1).from(stock).to(grid).closesGaps();
        table.winWhenAllCardsIn(gone);
    }

    private static void runs(Table table) {
        Piles columns = table.piles("column", 4).at(0, 1).dealUp(3);
        Piles spares = table.piles("spare", 2).at(1, 0);
        columns.startsWith(Rank.FIVE).builds(Order.DOWN, Suits.ANY_SUIT).needsRightStart();
        columns.movesRuns().movesOnlyWhole().takesFrom(columns, spares);
        spares.acceptsAny().takesFrom(columns).gapsTakeOnlyWhen(table.anyFilled(columns), columns);
        table.draw(1).from(table.pile("stock").at(0, 0).dealRest()).to(columns).waitsForGaps();
        table.winWhenRunsIn(5, columns);
    }

    private static void waiting(Table table) {
        Piles columns = table.piles("column", 3).at(0, 1).dealUp(2);
        Piles reserve = table.pile("reserve").at(4, 1).dealUp(2);
        Piles waste = table.pile("waste").at(5, 0).fan(Fan.RIGHTWARD).playsBottomCard();
        Piles homes = table.piles("home", 2).at(2, 0).acceptsAny().takesFrom(columns, waste);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        homes.needsInPileBefore("has its rank", (other, card) -> other.rank() == card.rank());
        homes.get(1).needsOnTopOf(columns, "is higher", (other, card) -> other.rank().value() > card.rank().value());
        homes.takesOnlyWhen(table.anyFilled(waste), columns);
        table.pairsAddingTo(6).among(columns, waste).withSecondCard(waste).to(table.pile("gone").at(4, 0));
        table.refill(columns).from(reserve).onlyWhen(table.allEmpty(stock));
        table.draw(1).from(stock).to(waste).onlyWhen(table.anyFilled(columns));
        table.winWhenEmpty(columns, reserve);
    }
}
