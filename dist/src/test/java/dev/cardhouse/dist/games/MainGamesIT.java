package dev.cardhouse.dist.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.dist.harness.Tree;
import dev.cardhouse.engine.advice.SafeMoves;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.Place;
import dev.cardhouse.engine.record.MoveText;
import dev.cardhouse.engine.rules.Rules;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The layouts of The House and FreeCell Reserve, and the choices that automatic play must leave to the player. */
class MainGamesIT {
    private static Rules house;
    private static Rules reserve;

    @BeforeAll
    static void load(@TempDir Path data) {
        try (Plugins plugins = Plugins.open(new DataFolder(data), Tree.built().plugins())) {
            house = plugins.loadFirst("the-house").orElseThrow().defaultRules();
            reserve = plugins.loadFirst("freecell-reserve").orElseThrow().defaultRules();
        }
    }

    @Test
    void aCardThatTheTableauMayStillNeedIsNotSentUp() {
        String[] piles = {
            "tableau1: 3S 9D", "tableau2: 4H", "foundation1: AH 2H 3H", "foundation2: AC 2C 3C", "foundation3: AS 2S"
        };
        assertThat(automatic(reserve, piles)).isEmpty();
        piles[0] = "tableau1: 9D";
        piles[4] = "foundation3: AS 2S 3S";
        assertThat(automatic(reserve, piles)).containsExactly("tableau2 foundation1");
    }

    @Test
    void aWallIsNotEmptiedWhileTheWasteWouldFillIt() {
        assertThat(automatic(house, "waste: KD", "wall1: AH")).isEmpty();
        assertThat(automatic(house, "waste: KD", "wall1: 2H AH", "foundation1: AH 2H"))
                .containsExactly("wall1 foundation2");
    }

    @Test
    void thePlayerChoosesWhichTwinGoesFirst() {
        assertThat(automatic(house, "wall1: 3H 2H", "discard1: AH 2H", "foundation1: AH"))
                .isEmpty();
    }

    @Test
    void theHouseStandsBetweenItsDiscardsAndItsFoundations() {
        assertThat(places(house, "discard")).allMatch(Place::fansDown);
        assertThat(places(house, "wall")).allMatch(Place::fansDown);
        assertLeftOf(house, "stock", "waste");
        assertAbove(house, "discard", "stock");
        assertAbove(house, "discard", "waste");
        assertAbove(house, "roof", "wall");
        for (String part : List.of("roof", "wall")) {
            assertLeftOf(house, "discard", part);
            assertLeftOf(house, part, "foundation");
        }
        double centre = places(house, "reserve").get(0).x();
        assertThat(places(house, "wall")).filteredOn(wall -> wall.x() < centre).hasSize(4);
    }

    @Test
    void theReserveAndTheFoundationsLieAboveTheColumns() {
        assertThat(places(reserve, "reserve")).allMatch(Place::fansRight);
        assertThat(places(reserve, "tableau")).allMatch(Place::fansDown);
        assertLeftOf(reserve, "reserve", "foundation");
        assertAbove(reserve, "reserve", "tableau");
        assertAbove(reserve, "foundation", "tableau");
    }

    /** What automatic play does on a table of just these face-up cards, where some card could go to a foundation. */
    private static List<String> automatic(Rules rules, String... lines) {
        int[][] piles = new int[rules.piles().size()][0];
        for (String line : lines) {
            String[] words = line.split(":? ", -1);
            piles[rules.pile(words[0]).orElseThrow().index()] = Arrays.stream(words)
                    .skip(1)
                    .mapToInt(card ->
                            Cards.of("A23456789TJQK".indexOf(card.charAt(0)) + 1, "CDHS".indexOf(card.charAt(1))))
                    .toArray();
        }
        // Queens in the other walls, so that no refill is due.
        int suit = 0;
        for (PileRule pile : rules.piles()) {
            if (pile.group().name().equals("wall") && piles[pile.index()].length == 0) {
                piles[pile.index()] = new int[] {Cards.of(12, suit++ % 4)};
            }
        }
        Position position = Position.of(List.of(piles), 0);
        assertThat(Arrays.stream(rules.legalMoves(position)).mapToObj(move -> MoveText.write(rules, move)))
                .anyMatch(move -> move.contains(" foundation"));
        return SafeMoves.of(rules).next(position).stream()
                .mapToObj(move -> MoveText.write(rules, move))
                .toList();
    }

    private static void assertLeftOf(Rules rules, String left, String right) {
        for (Place one : places(rules, left)) {
            assertThat(places(rules, right))
                    .as("%s left of %s", left, right)
                    .allMatch(other -> one.right() <= other.x());
        }
    }

    private static void assertAbove(Rules rules, String upper, String lower) {
        for (Place one : places(rules, upper)) {
            assertThat(places(rules, lower))
                    .as("%s above %s", upper, lower)
                    .allMatch(other -> one.bottom() <= other.y());
        }
    }

    private static List<Place> places(Rules rules, String group) {
        List<Place> places = rules.piles().stream()
                .filter(pile -> pile.group().name().equals(group))
                .map(PileRule::place)
                .toList();
        assertThat(places).isNotEmpty();
        return places;
    }
}
