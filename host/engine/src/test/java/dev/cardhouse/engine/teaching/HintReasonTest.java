package dev.cardhouse.engine.teaching;

import static dev.cardhouse.engine.Miniatures.CELLS;
import static dev.cardhouse.engine.Miniatures.CHAIN;
import static dev.cardhouse.engine.Miniatures.CLEARING;
import static dev.cardhouse.engine.Miniatures.DRAWING;
import static dev.cardhouse.engine.Miniatures.PAIRS;
import static dev.cardhouse.engine.Miniatures.REFILLS;
import static dev.cardhouse.engine.Miniatures.RESERVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.Miniatures;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HintReasonTest {
    private static String reason(Rules rules, String table, String... line) {
        return HintReason.of(rules, Miniatures.position(rules, table), Miniatures.moves(rules, line));
    }

    @Test
    void aCardIsFreedOnlyIfTheLineTakesItUp() {
        String table = "tableau1: AC 9H | tableau2: 5S";
        assertThat(reason(CELLS, table, "tableau1 cell1", "tableau1 foundation1"))
                .isEqualTo("Frees the Ace of Clubs for its foundation.");
        assertThat(reason(CELLS, table, "tableau1 cell1")).isEqualTo("Uncovers the Ace of Clubs.");
    }

    @Test
    void oneOfSeveralCoversOnlyHelps() {
        assertThat(reason(CELLS, "tableau1: AC 9H 4D", "tableau1 cell1", "tableau1 cell2", "tableau1 foundation1"))
                .isEqualTo("Helps to free the Ace of Clubs for its foundation.");
    }

    @Test
    void aTwinFromAnotherPileIsNotCreditedToTheMove() {
        assertThat(reason(CELLS, "tableau1: AC 9H | tableau2: AC", "tableau1 cell1", "tableau2 foundation1"))
                .isEqualTo("The first of 2 moves that end with the Ace of Clubs on its foundation.");
    }

    @Test
    void aMoveMayMakeAPlaceOrRoom() {
        String table = "tableau1: 2C 9H | tableau2: TS | tableau3: 4D 8C | tableau4: 3S KD";
        assertThat(reason(CELLS, "cell1: 9H | tableau2: TS | tableau3: 4D 8C", "cell1 tableau2", "tableau3 tableau2"))
                .isEqualTo("Makes a place for the 8 of Clubs.");
        assertThat(reason(CELLS, table, "tableau1 tableau2", "tableau3 tableau2"))
                .as("the 8 had that place already")
                .isEqualTo("Builds on the 10 of Spades.");
        assertThat(reason(CELLS, table, "tableau2 cell1", "tableau4 tableau2"))
                .isEqualTo("Empties tableau 2 for the King of Diamonds.");
    }

    @Test
    void forcedMovesAreReasons() {
        String table = "stock: <5D> | waste: 2C | wall1: KH | wall2: 9S";
        assertThat(reason(REFILLS, table, "wall1 discard1"))
                .isEqualTo("Empties wall 1 for the 2 of Clubs from the waste, and so turns up a new card.");
        assertThat(reason(REFILLS, "stock: <5D> | waste: AC | wall1: KH | wall2: 9S", "waste foundation1"))
                .isEqualTo("Builds a foundation, and turns up a card from the stock.");
        assertThat(reason(REFILLS, table, "waste discard1"))
                .isEqualTo("Turns up a card from the stock, as the 2 of Clubs fits nowhere else.");
        assertThat(reason(REFILLS, "stock: <5D> | waste: 8S | wall1: KH | wall2: 9S", "waste discard1"))
                .isEqualTo("Turns up a card from the stock.");
    }

    @Test
    void theLineEndsAtTheFirstCardTurnedUp() {
        Position position = Miniatures.position(DRAWING, "tableau1: <AC> 9H | tableau2: TS");
        int[] line = Miniatures.moves(DRAWING, "tableau1 tableau2", "tableau1 foundation1");

        assertThat(HintReason.of(DRAWING, position, line)).isEqualTo("Turns up a card in tableau 1.");
        assertThat(HintReason.foreseen(DRAWING, position, line)).hasSize(1);
    }

    @Test
    void aCardTakenFromTheBottomNeitherFreesNorIsFreed() {
        Rules rules = Miniatures.rules(table -> {
            Piles row = table.decks(1).pile("row").at(0, 0).fan(Fan.RIGHTWARD).dealUp(52);
            Piles cell = table.pile("cell").at(0, 1).acceptsAny().takesFrom(row.playsBottomCard());
            Piles home = table.pile("home").at(1, 1).startsWith(Rank.ACE).builds(Order.UP, Suits.SAME_SUIT);
            table.winWhenAllCardsIn(home.takesFrom(row, cell));
        });
        Position position = Miniatures.position(rules, "row: AC 5D 9H");

        assertThat(HintReason.of(rules, position, new int[] {Moves.of(0, 1, 1), Moves.ofBottom(0, 2)}))
                .isEqualTo("The first of 2 moves that end with the Ace of Clubs on its foundation.");
    }

    /** Random lines, since a reason must hold whatever chose them. */
    @Test
    void everyLineHasAReasonThatNamesOnlyCardsThatShow() {
        Random random = new Random(1);
        for (Rules rules : List.of(CELLS, RESERVE, DRAWING, REFILLS, CLEARING, PAIRS, CHAIN)) {
            for (int deal = 1; deal <= 15; deal++) {
                List<Position> positions = new ArrayList<>(List.of(rules.deal(deal)));
                MoveList made = new MoveList();
                for (int i = 0; i < 25 && rules.legalMoves(positions.get(i)).length > 0; i++) {
                    int[] legal = rules.legalMoves(positions.get(i));
                    int move = legal[random.nextInt(legal.length)];
                    made.add(move);
                    positions.add(rules.after(positions.get(i), move));
                }
                int[] moves = made.toArray();
                for (int i = 0; i < moves.length; i++) {
                    Position position = positions.get(i);
                    assertThat(HintReason.of(rules, position, Arrays.copyOfRange(moves, i, moves.length)))
                            .endsWith(".")
                            .doesNotContain(unseen(position));
                }
            }
        }
    }

    private static List<String> unseen(Position position) {
        List<String> names = new ArrayList<>(List.of("{"));
        for (int pile = 0; pile < position.pileCount(); pile++) {
            Arrays.stream(position.cards(pile)).filter(Cards::isDown).forEach(card -> names.add(CardNames.name(card)));
        }
        return names;
    }
}
