package dev.cardhouse.dist.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.app.window.paint.Mark;
import dev.cardhouse.dist.harness.App;
import dev.cardhouse.dist.harness.Hands;
import dev.cardhouse.dist.harness.WindowTest;
import dev.cardhouse.engine.cards.Moves;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@WindowTest
class WholeGameIT {
    @TempDir
    Path data;

    @Test
    void everyGameIsPickedFromTheMenuAndWonByMouse() {
        App.settings(data, "auto-foundation=off");
        try (App app = App.open(data, "pyramid", 1)) {
            for (String game :
                    List.of("the-house", "freecell-reserve", "freecell", "klondike", "spider", "golf", "pyramid")) {
                String record = Setups.win(game);
                String deal = Pattern.compile("deal: (\\d+)")
                        .matcher(record)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);
                app.switchTo(game);
                app.menu("dealByNumber");
                DialogFixture dialog = app.dialog("dealDialog");
                dialog.textBox("dealNumber").setText(deal);
                dialog.button("ok").click();
                App.await("deal " + deal, () -> app.title().endsWith(" - Deal " + deal + " - Cardhouse"));

                int[] moves = Setups.moves(app.atRest().play().rules(), record);
                Hands hands = app.hands();
                for (int move : moves) {
                    hands.make(move);
                }

                assertThat(app.play().moves()).as(game).isEqualTo(moves);
                assertThat(app.notice("outcome")).as(game).startsWith("You won. " + moves.length + " moves");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spider", "pyramid"})
    void aGameIsWonByKeyboardAlone(String game) {
        String record = Setups.win(game);
        try (App app = Setups.open(data, Setups.opening(record), "auto-foundation=off")) {
            int[] moves = Setups.moves(app.play().rules(), record);
            Hands hands = app.hands();
            for (int move : moves) {
                int made = app.play().moveCount();
                if (move == Moves.DRAW) {
                    hands.type(KeyEvent.VK_D);
                } else {
                    tabTo(hands, Moves.from(move));
                    for (int count = 1; count < Moves.count(move); count++) {
                        hands.type(KeyEvent.VK_UP);
                    }
                    hands.type(KeyEvent.VK_SPACE);
                    // A card with only one place to go has gone there already.
                    if (app.play().moveCount() == made) {
                        tabTo(hands, Moves.to(move));
                        hands.type(KeyEvent.VK_ENTER);
                    }
                }
                assertThat(app.play().moveCount()).as(app.label("status")).isEqualTo(made + 1);
            }
            assertThat(app.notice("outcome")).startsWith("You won");
        }
    }

    private static void tabTo(Hands hands, int pile) {
        Rectangle wanted = hands.bounds(pile, 1);
        for (int presses = 0; !App.ask(hands.table()::marks).contains(new Mark(Mark.Kind.FOCUS, wanted)); presses++) {
            assertThat(presses).as("presses of Tab").isLessThan(64);
            hands.type(KeyEvent.VK_TAB);
        }
    }
}
