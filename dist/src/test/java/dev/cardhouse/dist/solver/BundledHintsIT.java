package dev.cardhouse.dist.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.dist.harness.Tree;
import dev.cardhouse.engine.advice.Hints;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundledHintsIT {
    private static Catalog catalog = Catalog.EMPTY;

    @BeforeAll
    static void load(@TempDir Path data) {
        try (Plugins plugins = Plugins.open(DataFolder.at(data), Tree.built().plugins())) {
            catalog = plugins.loadAll();
        }
    }

    /** A second adviser is shown the same game with its face-down cards reshuffled before every move. */
    @ParameterizedTest
    @CsvSource({
        "the-house, 2, 2",
        "freecell-reserve, 3, 3",
        "freecell, 3, 3",
        "klondike, 12, 3",
        "spider, 3, 2",
        "golf, 40, 1",
        "pyramid, 15, 2"
    })
    void hintsWinGamesWithoutPeeking(String game, int deals, int leastWins) {
        Rules rules = catalog.find(game).orElseThrow().defaultRules();
        Random random = new Random(1);
        int wins = 0;
        for (int deal = 1; deal <= deals; deal++) {
            Hints hints = Hints.of(rules);
            Hints second = Hints.of(rules);
            Position position = rules.deal(deal);
            for (int moves = 0; ; moves++) {
                OptionalInt hint = hints.next(position);
                assertThat(second.next(reshuffled(position, random))).isEqualTo(hint);
                assertThat(moves).isLessThan(1000);
                if (hint.isEmpty()) {
                    break;
                }
                assertThat(rules.isLegal(position, hint.getAsInt())).isTrue();
                position = rules.after(position, hint.getAsInt());
            }
            wins += rules.status(position) == Status.WON ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(leastWins);
    }

    private static Position reshuffled(Position position, Random random) {
        List<int[]> piles = IntStream.range(0, position.pileCount())
                .mapToObj(position::cards)
                .toList();
        List<Integer> hidden = new ArrayList<>();
        piles.forEach(pile -> IntStream.of(pile).filter(Cards::isDown).forEach(hidden::add));
        Collections.shuffle(hidden, random);
        for (int[] pile : piles) {
            for (int i = 0; i < pile.length; i++) {
                pile[i] = Cards.isDown(pile[i]) ? hidden.remove(hidden.size() - 1) : pile[i];
            }
        }
        return Position.of(piles, position.redealsUsed());
    }
}
