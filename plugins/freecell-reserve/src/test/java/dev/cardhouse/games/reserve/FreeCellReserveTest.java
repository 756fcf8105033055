package dev.cardhouse.games.reserve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.testkit.GameKit;
import dev.cardhouse.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeCellReserveTest {
    private static Scenario table() {
        return Scenario.of(new FreeCellReserve());
    }

    @Test
    void passesTheKit() {
        GameKit.check(new FreeCellReserve());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "deals.csv")
    void dealsNeverChange(long number, String piles) {
        assertThat(table().deal(number).toString().lines()).contains(piles.split("\\|"));
    }

    @Test
    void dealsEveryCardFaceUp() {
        Scenario deal = table().deal(7);
        assertThat(deal.piles().stream().map(pile -> pile + "=" + deal.size(pile)))
                .containsExactlyInAnyOrder(
                        "reserve=8",
                        "tableau1=8",
                        "tableau2=8",
                        "tableau3=4",
                        "tableau4=2",
                        "tableau5=0",
                        "tableau6=2",
                        "tableau7=4",
                        "tableau8=8",
                        "tableau9=8",
                        "foundation1=0",
                        "foundation2=0",
                        "foundation3=0",
                        "foundation4=0");
        assertThat(deal.toString()).doesNotContain("<");
        deal.refuses("draw", "no stock");
    }

    @Test
    void theReserveTakesAnyTableauCardUntilItHoldsEighteen() {
        table().pile("reserve", "AC..KC AD..4D")
                .pile("tableau1", "9S QH")
                .play("tableau1 reserve")
                .holds("reserve", "AC..KC AD..4D QH")
                .refuses("tableau1 reserve", "The reserve is full: it holds at most 18.");
    }

    @Test
    void anEmptyReserveTakesAnyCard() {
        table().pile("reserve", "").pile("tableau1", "9S").allows("tableau1 reserve");
    }

    @Test
    void onlyTheLastCardParkedMayLeave() {
        table().pile("reserve", "AS 7H")
                .pile("tableau1", "8S")
                .refuses("reserve foundation1 2", "Only the top card of the reserve can be moved.")
                .play("reserve tableau1", "reserve foundation1")
                .holds("tableau1", "8S 7H")
                .holds("foundation1", "AS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7H", "7D"})
    void theTableauTakesTheNextLowerRankInTheOtherColour(String card) {
        table().pile("tableau1", "8S").pile("tableau2", card).allows("tableau2 tableau1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7S", "7C", "9H", "8H", "6H"})
    void theTableauTakesNothingElse(String card) {
        table().pile("tableau1", "8S")
                .pile("tableau2", card)
                .refuses("tableau2 tableau1", "Tableau 1 builds down in alternating colours: it needs a red 7.");
    }

    @Test
    void anEmptyColumnTakesAnyPlayableCard() {
        table().pile("reserve", "4D").pile("tableau1", "9C").allows("reserve tableau5", "tableau1 tableau5");
    }

    @Test
    void aRunMovesOnlyByWayOfTheReserve() {
        table().pile("tableau1", "9H")
                .pile("tableau2", "8S 7H")
                .refuses("tableau2 tableau1 2", "Only the top card of tableau 2 can be moved.")
                .play("tableau2 reserve", "tableau2 tableau1", "reserve tableau1")
                .holds("tableau1", "9H 8S 7H");
    }

    @Test
    void noKingGoesOnAnAce() {
        table().pile("tableau1", "AS")
                .pile("tableau2", "KH")
                .refuses("tableau2 tableau1", "nothing goes on the Ace of Spades.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AC", "AD", "AH", "AS"})
    void noFoundationBelongsToASuitUntilItsAceArrives(String ace) {
        table().pile("tableau1", ace)
                .pile("tableau2", "2S")
                .allows("tableau1 foundation1", "tableau1 foundation2", "tableau1 foundation3", "tableau1 foundation4")
                .refuses("tableau2 foundation1", "Foundation 1 starts only with an Ace.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3D", "3S", "4H"})
    void aFoundationBuildsUpInSuit(String card) {
        table().pile("foundation1", "AH 2H")
                .pile("tableau1", card)
                .pile("tableau2", "3H")
                .allows("tableau2 foundation1")
                .refuses("tableau1 foundation1", "Foundation 1 builds up in suit: it needs the 3 of Hearts.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tableau1", "tableau5", "reserve", "foundation2"})
    void aCardOnAFoundationStaysThere(String target) {
        table().pile("foundation1", "AH 2H")
                .pile("tableau1", "3S")
                .refuses("foundation1 " + target, "A card on foundation 1 stays there.");
    }

    @Test
    void isWonWhenEveryCardIsOnTheFoundations() {
        Scenario end = table().pile("foundation1", "AC..KC")
                .pile("foundation2", "AD..KD")
                .pile("foundation3", "AH..KH")
                .pile("foundation4", "AS..QS")
                .pile("reserve", "KS");
        assertThat(end.isWon()).isFalse();
        assertThat(end.play("reserve foundation4").isWon()).isTrue();
    }

    @Test
    void isLostWhenNoMoveIsLeft() {
        Scenario end = table().pile("reserve", "AD..KD AH..4H").pile("tableau1", "5H..KH AC AS KC KS");
        for (int column = 2; column <= 9; column++) {
            end.pile("tableau" + column, column + "S " + column + "C");
        }
        // A black King fills the reserve, and then only black cards show.
        end.nothingElse();
        assertThat(end.isLost()).isFalse();
        assertThat(end.play("tableau1 reserve").isLost()).isTrue();
    }
}
