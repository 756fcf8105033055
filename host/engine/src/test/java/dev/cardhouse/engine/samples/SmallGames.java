package dev.cardhouse.engine.samples;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Gathering;
import dev.cardhouse.api.Pairing;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suit;
import dev.cardhouse.api.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Makes up workable games of about a dozen cards, for {@link RandomWords} to add to. */
final class SmallGames {
    /** What a game is built around. The rest is left to chance. */
    enum Family {
        CELLS,
        HEAPS,
        RUNS,
        DRAWING,
        DEALING,
        REFILLS,
        CLEARING,
        CHAINS,
        PAIRS,
        COVERS,

        GATHERING,
        SORTING,
        ROWS,
        LINE,
        GRID,
        NO_COLUMN_BUILDING
    }

    private final SplittableRandom random;
    final Table table;
    final List<Piles> groups = new ArrayList<>();

    /** The draw, the pairing and the like, which more can be said about. */
    final List<Object> builders = new ArrayList<>();

    private final List<Piles> givers = new ArrayList<>();
    final List<Card> cards;
    private final int suits;
    private final int copies;
    final int ranks;
    private int undealt;

    SmallGames(Table table, Family family, SplittableRandom random) {
        this.table = table;
        this.random = random;
        // Suits, copies and ranks.
        int[] pack = oneOf(List.of(
                new int[] {2, 1, 5},
                new int[] {2, 1, 6},
                new int[] {3, 1, 4},
                new int[] {4, 1, 3},
                new int[] {4, 1, 4},
                new int[] {1, 2, 5},
                new int[] {2, 2, 3}));
        suits = pack[0];
        copies = pack[1];
        ranks = pack[2];
        List<Suit> used =
                List.of(Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS).subList(0, suits);
        cards = Card.deck().stream()
                .filter(card -> used.contains(card.suit()) && card.rank().value() <= ranks)
                .flatMap(card -> Collections.nCopies(copies, card).stream())
                .toList();
        table.cards(cards);
        undealt = cards.size();
        describe(family);
    }

    private void describe(Family family) {
        switch (family) {
            case RUNS -> runs();
            case CLEARING -> clearing();
            case CHAINS -> chains();
            case PAIRS -> pairs();
            case COVERS -> covers();

            case GATHERING -> gathering();
            case SORTING -> sorting();
            case ROWS -> rows();
            case LINE -> line();
            case GRID -> grid();
            case NO_COLUMN_BUILDING ->
                oneOf(List.<Runnable>of(this::beating, this::beating, this::fromReserves))
                        .run();
            default -> building(family);
        }
    }

    private void building(Family family) {
        Piles homes = foundations();
        Piles columns = piles("column", 2 + random.nextInt(2));
        boolean open = family == Family.CELLS || family == Family.HEAPS;
        if (chance(family == Family.REFILLS ? 2 : 6)) {
            Piles reserve = piles("reserve", 1);
            deal(reserve, 2, open ? 0 : random.nextInt(2));
            givers.add(reserve);
            if (chance(2)) {
                table.refill(columns).from(reserve);
            }
        }
        deal(columns, open ? undealt : undealt / 2, open || chance(2) ? 0 : 1);
        givers.add(columns);
        if (!open) {
            stock(family, columns);
        }
        if (family == Family.CELLS || chance(8)) {
            hold(piles("cell", 1 + random.nextInt(3)).capacity(1), columns);
        } else if (family == Family.HEAPS || (family == Family.REFILLS && chance(2))) {
            hold(piles("heap", 1).capacity(2 + random.nextInt(3)), columns);
        }
        homes.takesFrom(givers.toArray(Piles[]::new));
        if (chance(3)) {
            givers.add(homes.keepsAtLeast(random.nextInt(2)));
        }
        build(columns, family == Family.CELLS ? 8 : 3);
        table.winWhenAllCardsIn(homes);
    }

    private Piles foundations() {
        Piles homes = piles("home", suits * copies);
        if (chance(10)) {
            Card[] aces = cards.stream().filter(card -> card.rank() == Rank.ACE).toArray(Card[]::new);
            undealt -= aces.length;
            return homes.dealFixed(aces).builds(UP, SAME_SUIT);
        } else if (!chance(6)) {
            return homes.startsWith(Rank.ACE).builds(UP, SAME_SUIT);
        }
        deal(homes, 1, 0);
        return homes.startsWithSameRank()
                .capacity(ranks)
                .builds(
                        "up and round",
                        (top, card) -> top.suit() == card.suit()
                                && card.rank().value() == top.rank().value() % ranks + 1);
    }

    private void build(Piles columns, int oddsOfRuns) {
        columns.builds(
                        chance(10) ? UP_OR_DOWN : DOWN,
                        oneOf(List.of(ALTERNATE_COLOR, ALTERNATE_COLOR, SAME_SUIT, ANY_SUIT)))
                .takesFrom(givers.toArray(Piles[]::new));
        if (chance(2)) {
            columns.startsWithAny();
            if (chance(5)) {
                columns.gapsTakeFrom(oneOf(givers));
            }
        } else if (!chance(4)) {
            columns.startsWith("the highest rank", card -> card.rank().value() == ranks);
        }
        if (chance(oddsOfRuns)) {
            columns.movesRuns();
        } else if (chance(3 * oddsOfRuns)) {
            columns.movesAnyGroup();
        } else if (chance(3 * oddsOfRuns)) {
            columns.movesRuns(DOWN, SAME_SUIT);
        }
    }

    private void hold(Piles holders, Piles columns) {
        holders.acceptsAny().takesFrom(chance(3) ? givers.toArray(Piles[]::new) : new Piles[] {columns});
        givers.add(holders);
    }

    private void stock(Family family, Piles columns) {
        Piles stock = piles("stock", 1).dealRest();
        if (family == Family.DEALING) {
            dealTo(stock, columns);
            return;
        }
        Piles waste = piles("waste", 1);
        givers.add(waste);
        if (family == Family.DRAWING) {
            drawTo(stock, waste);
            if (chance(5)) {
                table.refill(columns).from(waste);
            }
        } else {
            table.refill(waste).from(stock);
            if (!chance(3)) {
                table.refill(columns).from(waste);
            }
        }
    }

    private void dealTo(Piles stock, Piles columns) {
        Draw draw = kept(table.draw(1)).from(stock).to(columns);
        if (chance(2)) {
            draw.needsNoGaps();
        } else if (chance(3)) {
            draw.waitsForGaps();
        }
    }

    private void drawTo(Piles stock, Piles waste) {
        Draw draw = kept(table.draw(oneOf(List.of(1, 1, 2, 3)))).from(stock).to(waste);
        if (chance(3)) {
            draw.unlimitedRedeals();
        } else if (!chance(4)) {
            draw.redeals(1 + random.nextInt(2));
        }
    }

    private void runs() {
        Piles homes = foundations();
        Piles columns = piles("column", 3 + random.nextInt(2));
        deal(columns, undealt, random.nextInt(2));
        givers.add(columns);
        if (chance(4)) {
            hold(piles("cell", 1).capacity(1), columns);
        }
        homes.takesFrom(givers.toArray(Piles[]::new));
        if (chance(3)) {
            givers.add(homes);
        }
        columns.builds(DOWN, chance(2) ? ANY_SUIT : ALTERNATE_COLOR).movesRuns();

        columns.takesFrom(givers.toArray(Piles[]::new));
        if (chance(2)) {
            columns.startsWith("the highest rank", card -> card.rank().value() == ranks);
        }
        table.winWhenAllCardsIn(homes);
    }

    private void clearing() {
        Piles columns = piles("column", 3);
        Piles homes = piles("home", suits * copies);
        deal(columns, undealt - 3, random.nextInt(2));
        columns.startsWithAny()
                .builds(DOWN, ANY_SUIT)
                .movesRuns(DOWN, SAME_SUIT)
                .takesFrom(columns);
        dealTo(piles("stock", 1).dealRest(), columns);
        table.clearRuns(ranks).from(columns).to(homes);
        table.winWhenAllCardsIn(homes);
    }

    private void chains() {
        Piles columns = piles("column", 3);
        Piles waste = piles("waste", 1 + random.nextInt(2));
        deal(waste, 1, 0);
        deal(columns, undealt - 2 - random.nextInt(2), random.nextInt(2));
        waste.builds(chance(4) ? UP : UP_OR_DOWN, ANY_SUIT).takesFrom(columns);
        if (chance(4)) {
            columns.get(1).coveredBy(columns.get(2));
        }
        if (chance(3)) {
            waste.startsWithAny();
        }
        Piles stock = piles("stock", 1).dealRest();
        Draw draw = kept(table.draw(1)).from(stock).to(waste);
        if (waste.all().size() == 1 && chance(4)) {
            draw.redeals(1);
        } else if (waste.all().size() == 1 && chance(3)) {
            draw.unlimitedRedeals();
        }
        table.winWhenEmpty(chance(2) ? new Piles[] {columns} : new Piles[] {columns, stock});
    }

    /** A pile that lies on others, which may be those that are drawn from or refilled. */
    private void covers() {
        Piles lid = piles("lid", 1);
        Piles homes = foundations();
        Piles columns = piles("column", 2);
        Piles stock = piles("stock", 1).dealRest();
        Piles waste = piles("waste", 1);
        deal(lid, 2, 0);
        deal(columns, undealt / 2, random.nextInt(2));
        oneOf(List.of(columns, columns, columns, stock, waste, homes)).get(1).coveredBy(lid.get(1));
        if (chance(2)) {
            drawTo(stock, waste);
        } else {
            table.refill(waste).from(stock);
        }
        givers.addAll(List.of(lid, columns, waste));
        homes.takesFrom(lid, columns, waste);
        build(columns, 3);
        table.winWhenAllCardsIn(homes);
    }

    private void pairs() {
        Piles peak = piles("peak", 3);
        Piles waste = piles("waste", 1);
        deal(peak, 5, 0);
        peak.get(1).coveredBy(peak.get(2), peak.get(3));
        drawTo(piles("stock", 1).dealRest(), waste);
        Piles gone = piles("gone", 1);
        boolean highestAlone = chance(2);
        Pairing pairing = kept(table.pairsAddingTo(highestAlone ? ranks : ranks + 1))
                .among(peak, waste)
                .to(gone);
        if (highestAlone) {
            gone.accepts("the highest rank", card -> card.rank().value() == ranks)
                    .takesFrom(peak, waste);
        }
        if (chance(3)) {
            pairing.withSecondCard(waste);
        }
        if (chance(4)) {
            oneOf(List.of(peak, waste)).playsBottomCard();
        }

        table.winWhenEmpty(peak);
    }

    private void gathering() {
        Piles homes = foundations();
        Piles columns = piles("column", 3);
        Piles stock = piles("stock", 1);
        boolean draws = chance(3);
        deal(columns, undealt - (draws ? 3 : 0), chance(3) ? 1 : 0);
        if (draws) {
            dealTo(stock.dealRest(), columns);
        } else if (chance(2)) {
            columns.dealPileByPile();
        }
        givers.add(columns);
        homes.takesFrom(columns);
        columns.builds(DOWN, SAME_SUIT).takesFrom(columns);
        Gathering redeal = kept(table.redeal(columns)).by(stock);
        switch (random.nextInt(4)) {
            case 0 -> redeal.unlimited();
            case 1 -> redeal.topCardsFirst().times(2);
            default -> redeal.shuffled();
        }
        table.winWhenAllCardsIn(homes);
    }

    private void sorting() {
        Piles columns = piles("column", suits * copies + random.nextInt(2));
        deal(columns, undealt, 0);
        columns.builds(DOWN, SAME_SUIT).takesFrom(columns);
        columns.startsWith("the highest rank", card -> card.rank().value() == ranks);
        if (chance(3)) {
            columns.needsRightStart();
            columns.startsWith("a high rank", card -> card.rank().value() > 2);
        }
        columns.movesAnyGroup();
        if (chance(2)) {
            Piles cell = piles("cell", 1).capacity(1).acceptsAny().takesFrom(columns);
            columns.takesFrom(cell);
        }
        table.winWhenRunsIn(ranks, columns);
    }

    private void rows() {
        Piles grid = piles("place", cards.size()).dealUp(1);
        grid.liftsOut("Aces", card -> card.rank() == Rank.ACE, piles("out", 1));
        grid.startsWith(Rank.TWO).buildsAlongRows(ranks, UP, SAME_SUIT).takesFrom(grid);
        if (chance(2)) {
            table.redeal(grid).by(piles("stock", 1)).shuffled().waitsForGaps();
        }
        table.winWhenRowsBuilt(grid);
    }

    private void line() {
        Piles line = piles("place", 8).dealUp(1);
        Piles gone = piles("gone", 1).dealRest();
        line.builds("in suit or rank", (top, card) -> top.suit() == card.suit() || top.rank() == card.rank());
        line.takesFrom(line).movesAlong(-1, chance(2) ? -3 : 2);
        table.discardCovered(line, gone).closeGaps(line).winWhenAtMost(1, line);
    }

    private void grid() {
        Piles grid = piles("place", 6).dealUp(1);
        Piles stock = piles("stock", 1).dealRest();
        table.pairs("are of one rank", (one, other) -> one.rank() == other.rank())
                .among(grid)
                .to(piles("gone", 1))
                .onlyTouching(3);
        table.draw(1).from(stock).to(grid).closesGaps();
        table.winWhenAtMost(2, grid, stock);
    }

    /** A card leaves only while another is in sight. */
    private void beating() {
        Piles columns = piles("column", 3);
        Piles stock = piles("stock", 1).dealRest();
        deal(columns, 6, 0);
        columns.startsWithAny().takesFrom(columns);
        if (chance(6)) {
            columns.movesAnyGroup();
        } else if (chance(6)) {
            columns.movesRuns(DOWN, ANY_SUIT);
        }
        dealTo(stock, columns);
        boolean inOrder = chance(4);
        Piles gone = piles("gone", inOrder || chance(5) ? 2 : 1).takesFrom(columns);
        if (inOrder || chance(4)) {
            gone.acceptsAny();
        } else {
            gone.accepts("lower cards", card -> card.rank().value() < ranks);
        }
        if (inOrder) {
            gone.builds("in suit", (top, card) -> top.suit() == card.suit());
            gone.needsInPileBefore("has its rank", (other, card) -> other.rank() == card.rank());
        } else {
            gone.needsOnTopOf(
                    columns,
                    "is higher",
                    (other, card) -> other.suit() == card.suit()
                            && other.rank().value() > card.rank().value());
        }
        table.winWhenAtMost(suits * copies + random.nextInt(2), columns, stock);
    }

    /** Foundations take any suit in order, or their own suit in any order but only the ranks that the one before has. */
    private void fromReserves() {
        Piles homes = piles("home", suits * copies);
        Piles reserve = piles("reserve", 2);
        Piles waste = piles("waste", 1);
        if (chance(2)) {
            Piles cell = piles("cell", 1).capacity(1).acceptsAny().takesFrom(waste);
            homes.startsWith(Rank.ACE).builds(UP, ANY_SUIT).takesFrom(reserve, waste, cell);
        } else {
            deal(homes, 1, 0);
            homes.startsWithSameRank().builds("in suit", (top, card) -> top.suit() == card.suit());
            homes.needsInPileBefore("has its rank", (other, card) -> other.rank() == card.rank());
            homes.takesFrom(reserve, waste);
        }
        deal(reserve, undealt / 2, random.nextInt(2));
        drawTo(piles("stock", 1).dealRest(), waste);
        table.winWhenAllCardsIn(homes);
    }

    /** Shares cards out evenly, with this many of each pile face down. */
    private void deal(Piles piles, int cards, int down) {
        int count = piles.all().size();
        int[] faceUp = new int[count];
        for (int card = down * count; card < cards; card++) {
            faceUp[card % count]++;
        }
        piles.dealDown(down).dealUp(faceUp);
        if (down > 0 && chance(4)) {
            piles.dealFaces(IntStream.of(faceUp)
                    .mapToObj(up -> "UD".repeat(9).substring(0, down + up))
                    .toArray(String[]::new));
        }
        undealt -= cards;
    }

    private Piles piles(String name, int count) {
        groups.add(table.piles(name, count).at(0, groups.size()));
        return groups.get(groups.size() - 1);
    }

    private <T> T kept(T builder) {
        builders.add(builder);
        return builder;
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
