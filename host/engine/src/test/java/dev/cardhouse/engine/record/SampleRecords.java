package dev.cardhouse.engine.record;

import static dev.cardhouse.api.Order.DOWN;
import static dev.cardhouse.api.Order.UP;
import static dev.cardhouse.api.Rank.ACE;
import static dev.cardhouse.api.Suits.ALTERNATE_COLOR;
import static dev.cardhouse.api.Suits.SAME_SUIT;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Table;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import java.util.Random;

/** A game that uses every part of the format, and a record of it as the writer would leave it. */
final class SampleRecords {
    static final CompiledGame GAME = CompiledGame.of(new FourColumns());
    static final Catalog CATALOG = new Catalog(List.of(GAME));

    static final String CLEAN = """
            cardhouse: 1
            game: four-columns
            options: draw=1 passes=3deals

            [piles]
            tableau1: <KC> <QD> 9H 8S
            tableau2: <JH> TS
            tableau3: <KD> QH JC
            tableau4:
            stock: <KH> <QC> <JD> <TC> <9C> <KS> <QS> <JS> <TD> <9D> <9S> <8D> <8H> <TH>
            waste: 8C
            foundation1: AC 2C 3C 4C 5C 6C 7C
            foundation2: AD 2D 3D 4D 5D 6D 7D
            foundation3: AH 2H 3H 4H 5H 6H 7H
            foundation4: AS 2S 3S 4S 5S 6S 7S

            [moves]
            tableau1 tableau2 2
            waste foundation1
            draw
            waste tableau3
            tableau2 foundation4
            """;

    private SampleRecords() {}

    static Play read(String text) {
        return RecordReader.readOne(text, CATALOG);
    }

    /** Random legal moves, in turns of one to three. */
    static Play wander(Rules rules, long deal, int turns) {
        Random random = new Random(deal);
        Play play = Play.ofDeal(rules, deal);
        for (int turn = 0; turn < turns; turn++) {
            Play ahead = Play.ofPosition(rules, play.position());
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                int[] legal = rules.legalMoves(ahead.position());
                ahead = legal.length == 0 ? ahead : ahead.then(legal[random.nextInt(legal.length)]);
            }
            play = ahead.canUndo() ? play.then(ahead.moves()) : play;
        }
        return play;
    }

    private static final class FourColumns implements Game {
        private static final Option<Integer> DRAW = Option.ofNumbers("draw", "Cards in a draw", 3, 1);
        private static final Option<String> PASSES = Option.ofWords("passes", "Passes", "any", "3deals");

        @Override
        public GameInfo info() {
            return GameInfo.of("four-columns", "Four Columns");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(DRAW, PASSES);
        }

        @Override
        public void define(Table table, Choices choices) {
            table.decks(1);
            Piles tableau = table.piles("tableau", 4).at(0, 1.2).dealDown(2).dealUp(1);
            Piles stock = table.pile("stock").at(0, 0).dealRest();
            Piles waste = table.pile("waste").at(1, 0);
            Piles foundations = table.piles("foundation", 4).at(3, 0);
            tableau.startsWithAny().builds(DOWN, ALTERNATE_COLOR).movesRuns().takesFrom(tableau, waste);
            foundations.startsWith(ACE).builds(UP, SAME_SUIT).takesFrom(tableau, waste);
            Draw draw = table.draw(choices.get(DRAW)).from(stock).to(waste);
            if (choices.get(PASSES).equals("any")) {
                draw.unlimitedRedeals();
            } else {
                draw.redeals(2);
            }
            table.winWhenAllCardsIn(foundations);
        }
    }
}
