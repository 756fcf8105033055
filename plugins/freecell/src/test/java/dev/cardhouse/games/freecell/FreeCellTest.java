package dev.cardhouse.games.freecell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeCellTest {
    private static Scenario table() {
        return Scenario.of(new FreeCell());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new FreeCell());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @ParameterizedTest
    @CsvSource({"1, JD 2D 9H JC 5D 7H 7C 5H", "617, 7D AD 5C 3S 5S 8C 2D AH"})
    void dealNumbersAreMicrosofts(int number, String firstRow) {
        Scenario deal = table().deal(number);
        assertThat(IntStream.rangeClosed(1, 8)
                        .mapToObj(column -> deal.cards("tableau" + column).substring(0, 2)))
                .containsExactly(firstRow.split(" "));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 3, 2, 1, 0})
    void theOptionSetsTheCellsAndLeavesTheDealAlone(int cells) {
        Scenario deal = table().option("cells", cells).deal(1);
        assertThat(deal.piles()).filteredOn(pile -> pile.startsWith("cell")).hasSize(cells);
        assertThat(deal.piles().stream()
                        .filter(pile -> pile.startsWith("tableau"))
                        .map(deal::size))
                .containsExactly(7, 7, 7, 7, 6, 6, 6, 6);
        assertThat(deal.legalMoves())
                .filteredOn(move -> move.startsWith("tableau1 cell"))
                .hasSize(cells);
        deal.holds("tableau1", "JD KD 2S 4C 3S 6D 6S");
    }

    @Test
    void fourCellsAreTheDefault() {
        assertThat(table().record()).contains("game: freecell\n", "options: cells=4");
    }

    @Test
    void aCellHoldsAnyOneCard() {
        table().pile("tableau1", "8S 2H KD")
                .play("tableau1 cell1")
                .refuses("tableau1 cell1", "Cell 1 is full: it holds only one card.")
                .play("cell1 cell4")
                .holds("cell4", "KD");
    }

    @Test
    void aCardLeavesACellForAColumnOrAFoundation() {
        table().pile("cell1", "AH").pile("tableau1", "2S").allows("cell1 tableau1", "cell1 foundation3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7H", "7D", "9S", "8S", "6S"})
    void columnsBuildDownInAlternatingColours(String card) {
        table().pile("tableau1", "8H")
                .pile("tableau2", card)
                .pile("tableau3", "7C")
                .allows("tableau3 tableau1")
                .refuses("tableau2 tableau1", "Tableau 1 builds down in alternating colours: it needs a black 7.");
    }

    @Test
    void ranksDoNotWrap() {
        table().pile("tableau1", "AS")
                .pile("cell1", "KH")
                .refuses("cell1 tableau1", "nothing goes on the Ace of Spades.");
    }

    @Test
    void aGapTakesAnySingleCard() {
        table().pile("tableau1", "")
                .pile("tableau2", "8S 7H")
                .pile("cell1", "3D")
                .allows("tableau2 tableau1", "cell1 tableau1")
                .refuses("tableau2 tableau1 2", "Only the top card of tableau 2 can be moved.");
    }

    @Test
    void foundationsBuildUpInSuitFromTheAceAndGiveNothingBack() {
        table().pile("tableau1", "3S 2H AH")
                .pile("tableau2", "2D")
                .refuses("tableau2 foundation1", "Foundation 1 starts only with an Ace.")
                .play("tableau1 foundation1")
                .refuses("tableau2 foundation1", "it needs the 2 of Hearts.")
                .play("tableau1 foundation1")
                .refuses("foundation1 tableau1", "A card on foundation 1 stays there.")
                .refuses("foundation1 cell1", "stays there");
    }

    @Test
    void aColumnHasNoLimit() {
        table().pile("tableau1", "AC..KC AD..5D KS").pile("cell1", "QH").allows("cell1 tableau1");
    }

    @Test
    void isWonWhenEveryCardIsOnTheFoundations() {
        Scenario end = table().pile("foundation1", "AC..KC")
                .pile("foundation2", "AD..KD")
                .pile("foundation3", "AH..KH")
                .pile("foundation4", "AS..QS")
                .pile("cell2", "KS");
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("cell2 foundation4").isWon()).isTrue();
    }
}
