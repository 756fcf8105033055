package dev.cardhouse.engine;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Order.UP_OR_DOWN;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Rank.KING;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.ANY_SUIT;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.record.MoveText;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** One small game for each mechanism, and tables for them written out as text. */
public final class Miniatures {
    /** Single cards, with two cells to park them in. */
    public static final Rules CELLS = cells(2, 4);

    /** Single cards, with one short pile to park them on. */
    public static final Rules RESERVE = rules(table -> {
        Piles tableau = table.decks(1).piles("tableau", 4).at(0, 1).dealUp(13);
        Piles reserve = table.pile("reserve").at(0, 0).acceptsAny().capacity(3).takesFrom(tableau);
        tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).takesFrom(tableau, reserve);
        table.winWhenAllCardsIn(foundations(table).takesFrom(tableau, reserve));
    });

    /** Hidden cards, runs, a draw of three, and cards that come back. */
    public static final Rules DRAWING = rules(table -> {
        Piles tableau =
                table.decks(1).piles("tableau", 3).at(0, 1).dealDown(0, 1, 2).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0);
        Piles foundations = foundations(table).takesFrom(tableau, waste);
        tableau.startsWith(KING).builds(DOWN, ALTERNATE_COLOR).movesRuns().takesFrom(tableau, waste, foundations);
        table.draw(3).from(stock).to(waste).unlimitedRedeals();
        table.winWhenAllCardsIn(foundations);
    });

    /** Refills that set one another off, and discards that bury cards. */
    public static final Rules REFILLS = rules(table -> {
        Piles stock = table.decks(1).pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0).dealUp(1);
        Piles walls = table.piles("wall", 2).at(0, 1).dealUp(1);
        Piles discards = table.piles("discard", 2).at(2, 1).acceptsAny().takesFrom(waste, walls);
        walls.startsWithAny().builds(DOWN, SAME_SUIT).takesFrom(waste, walls, discards);
        table.refill(waste).from(stock);
        table.refill(walls).from(waste);
        table.winWhenAllCardsIn(foundations(table).keepsAtLeast(1).takesFrom(waste, walls, discards));
    });

    /** Runs that have a rule of their own and leave by themselves, and a draw to every column. */
    public static final Rules CLEARING = rules(table -> {
        Piles tableau = table.decks(1).piles("tableau", 3).at(0, 1).dealDown(1).dealUp(2);
        Piles foundations = table.piles("foundation", 4).at(3, 0);
        tableau.startsWithAny()
                .builds(DOWN, ANY_SUIT)
                .movesRuns(DOWN, SAME_SUIT)
                .takesFrom(tableau);
        table.draw(1).from(table.pile("stock").at(0, 0).dealRest()).to(tableau).needsNoGaps();
        table.clearRuns(13).from(tableau).to(foundations);
        table.winWhenAllCardsIn(foundations);
    });

    /** Pairs, one pile under two others, and two redeals. */
    public static final Rules PAIRS = rules(table -> {
        Piles peak = table.decks(1).piles("peak", 3).at(0, 1).dealUp(1);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(1, 0);
        Piles discard = table.pile("discard").at(2, 0);
        peak.get(1).coveredBy(peak.get(2), peak.get(3));
        discard.accepts("Kings", card -> card.rank() == KING).takesFrom(peak, waste);
        table.pairsAddingTo(13).among(peak, waste).to(discard);
        table.draw(1).from(stock).to(waste).redeals(2);
        table.winWhenEmpty(peak);
    });

    /** Every card goes to one waste. */
    public static final Rules CHAIN = rules(table -> {
        Piles tableau = table.decks(1).piles("tableau", 2).at(0, 1).dealUp(5);
        Piles waste = table.pile("waste").at(1, 0).dealUp(1);
        table.draw(1).from(table.pile("stock").at(0, 0).dealRest()).to(waste);
        waste.builds(UP_OR_DOWN, ANY_SUIT).takesFrom(tableau);
        table.winWhenEmpty(tableau);
    });

    private Miniatures() {}

    public static Rules cells(int cellCount, int columns) {
        return rules(table -> {
            Piles tableau = table.decks(1).piles("tableau", columns).at(0, 1);
            Piles cells = table.piles("cell", cellCount).at(0, 0);
            int[] dealt = new int[columns];
            dealt[0] = 52;
            tableau.dealUp(dealt).startsWithAny().builds(DOWN, ALTERNATE_COLOR).takesFrom(tableau, cells);
            cells.acceptsAny().capacity(1).takesFrom(tableau, cells);
            table.winWhenAllCardsIn(foundations(table).takesFrom(tableau, cells));
        });
    }

    private static Piles foundations(Table table) {
        return table.piles("foundation", 4).at(4, 0).startsWith(ACE).builds(UP, SAME_SUIT);
    }

    public static Rules rules(Consumer<Table> description) {
        return compiled(description).defaultRules();
    }

    /** Compiles a game called {@code mini} that has no options. */
    public static CompiledGame compiled(Consumer<Table> description) {
        return CompiledGame.of(new Game() {
            @Override
            public GameInfo info() {
                return GameInfo.of("mini", "Mini");
            }

            @Override
            public void define(Table table, Choices choices) {
                description.accept(table);
            }
        });
    }

    /** Lays out {@code "tableau1: <4C> 8S | waste: 7H"}. The other piles are empty. */
    public static Position position(Rules rules, String text) {
        int[][] piles = new int[rules.piles().size()][0];
        for (String line : text.split("\\|", -1)) {
            String[] words = line.strip().split(":? ", -1);
            piles[pile(rules, words[0])] =
                    Arrays.stream(words).skip(1).mapToInt(Miniatures::card).toArray();
        }
        return Position.of(List.of(piles), 0);
    }

    public static int pile(Rules rules, String name) {
        return rules.pile(name).orElseThrow().index();
    }

    public static int[] moves(Rules rules, String... moves) {
        return Arrays.stream(moves)
                .mapToInt(move -> MoveText.parse(rules, move))
                .toArray();
    }

    public static List<String> spelled(Rules rules, int[] moves) {
        return Arrays.stream(moves)
                .mapToObj(move -> MoveText.write(rules, move))
                .toList();
    }

    private static int card(String code) {
        int at = code.startsWith("<") ? 1 : 0;
        return Cards.of("A23456789TJQK".indexOf(code.charAt(at)) + 1, "CDHS".indexOf(code.charAt(at + 1)))
                | at * Cards.DOWN;
    }
}
