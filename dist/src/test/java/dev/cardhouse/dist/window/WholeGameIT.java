package dev.cardhouse.dist.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.dist.harness.App;
import dev.cardhouse.dist.harness.Hands;
import dev.cardhouse.dist.harness.Tree;
import dev.cardhouse.dist.harness.WindowTest;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordReader;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import java.nio.file.Path;
import java.time.Duration;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@WindowTest
class WholeGameIT {
    private static final int DEALS_TO_FIND_A_WIN = 100;
    private static final long WORK_FOR_A_DEAL = 400_000;

    @TempDir
    Path data;

    @Test
    void everyGameIsPickedFromTheMenuAndWonByMouse(@TempDir Path elsewhere) {
        Catalog catalog;
        try (Plugins plugins =
                Plugins.open(DataFolder.at(elsewhere), Tree.built().plugins())) {
            catalog = plugins.loadAll();
            assertThat(catalog.games()).hasSizeGreaterThanOrEqualTo(27);
        }
        App.settings(data, "auto-foundation=off");
        try (App app = App.open(data, "pyramid", 1)) {
            for (CompiledGame game : catalog.games()) {
                Play win = Setups.hasWin(game.id())
                        ? RecordReader.readOne(Setups.win(game.id()), catalog)
                        : solved(game.defaultRules());
                String deal = String.valueOf(win.deal().orElseThrow());
                app.switchTo(game.id());
                app.menu("dealByNumber");
                DialogFixture dialog = app.dialog("dealDialog");
                dialog.textBox("dealNumber").setText(deal);
                dialog.button("ok").click();
                App.await("deal " + deal, () -> app.title().endsWith(" - Deal " + deal + " - Cardhouse"));

                app.atRest().hands().makeAll(win.moves(), Hands::make);

                assertThat(app.play().moves()).as(game.id()).isEqualTo(win.moves());
                assertThat(app.notice("outcome")).as(game.id()).startsWith("You won. " + win.moveCount() + " moves");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spider", "pyramid", "cruel", "monte-carlo"})
    void aGameIsWonByKeyboardAlone(String game) {
        String record = Setups.win(game);
        try (App app = Setups.open(data, Setups.opening(record), "auto-foundation=off")) {
            app.hands().makeAll(Setups.moves(app.play().rules(), record), Hands::makeByKeys);
            assertThat(app.notice("outcome")).startsWith("You won");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"beleaguered-castle", "accordion"})
    void aGameIsWonInTheMirror(String game) {
        String record = Setups.win(game);
        try (App app = Setups.open(data, Setups.opening(record), "auto-foundation=off", "mirror=on")) {
            app.hands().makeAll(Setups.moves(app.play().rules(), record), Hands::make);
            assertThat(app.notice("outcome")).startsWith("You won");
        }
    }

    /** A new game needs no stored win. One saves the search, and can be picked for being short. */
    private static Play solved(Rules rules) {
        for (int deal = 1; deal <= DEALS_TO_FIND_A_WIN; deal++) {
            Play play = Play.ofDeal(rules, deal);
            int[] moves = Solver.of(rules)
                    .solve(play.position(), Budget.of(Duration.ofMinutes(1)), WORK_FOR_A_DEAL)
                    .moves();
            if (moves.length > 0) {
                return play.then(moves);
            }
        }
        throw new AssertionError("The solver won no deal of " + rules.info().id() + ": put a win in resources/wins.");
    }
}
