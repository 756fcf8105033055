package dev.cardhouse.dist.window;

import static dev.cardhouse.dist.window.Setups.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardhouse.app.window.LaunchException;
import dev.cardhouse.app.window.LaunchRequest;
import dev.cardhouse.dist.harness.App;
import dev.cardhouse.dist.harness.WindowTest;
import dev.cardhouse.engine.play.Play;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.TransferHandler;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games that come to the table and leave it: resumed, switched, dealt, opened and shared. */
@WindowTest
class SwitchingIT {
    @TempDir
    Path data;

    @BeforeEach
    void quietSettings() {
        App.settings(data, "auto-foundation=off");
    }

    @Test
    void aNewDealAsksBeforeItCostsAGame() {
        try (App app = App.open(data, "freecell", 1)) {
            app.hands().drag("tableau1", 1, "cell1");
            app.menu("newDeal");
            JOptionPaneFixture question = app.question();
            assertThat(words(question)).contains("1 move", "loss");
            question.button(JButtonMatcher.withText("Cancel")).click();
            assertThat(app.play().moveCount()).isEqualTo(1);

            app.menu("newDeal");
            app.question().button(JButtonMatcher.withText("Give up")).click();
            App.await("a new deal", () -> !app.play().canUndo());
        }
    }

    @Test
    void optionsComeFromThePluginAndABadDealNumberIsRefused() {
        try (App app = App.open(data, "the-house", 1)) {
            app.menu("chooseDeal");
            DialogFixture dialog = app.dialog("dealDialog");
            assertThat(dialog.comboBox("option:reserve").contents()).containsExactly("13", "17");
            dialog.comboBox("option:discards").selectItem("2");
            dialog.textBox("dealNumber").setText("seven");
            dialog.button("ok").click();
            assertThat(dialog.label("problem").text()).startsWith("Type a whole number");
            dialog.textBox("dealNumber").setText("#11,982");
            dialog.button("ok").click();

            App.await("the deal", () -> app.label("deal").equals("Deal 11982"));
            app.window()
                    .label("deal")
                    .requireToolTip(
                            "Deal 11982\nDiscard piles: 2\nCards in the reserve: 13\nYou may discard: Any free card");
            assertThat(app.play().rules().optionText()).isEqualTo("discards=2 reserve=13");
        }
    }

    @Test
    void aPresetIsChosenFromTheMenuAndPutsTheGameInProgressAside() {
        try (App app = App.open(data, "the-house", 1)) {
            app.hands().drag("waste", 1, "discard1");
            app.menu("preset:the-house");
            app.awaitNotice("news", "put aside");
            assertThat(app.title()).startsWith("The House, strict - Deal");
            assertThat(app.play().rules().options()).containsEntry("discarding", "waste");
            Play strict = app.play();
            app.menu("preset:the-house");
            assertThat(app.play()).isSameAs(strict);

            app.menu("game:the-house");
            App.await("the usual game", () -> app.title().startsWith("The House - Deal"));
            assertThat(app.play().rules().options()).containsEntry("discarding", "any");
        }
    }

    @Test
    void theGalleryChoosesAGame() {
        try (App app = App.openWithEveryGame(data, "golf", 1)) {
            app.menu("gallery");
            DialogFixture gallery = app.dialog("galleryDialog");
            gallery.list("games").selectItem(1);
            gallery.button("ok").click();
            App.await("the game", () -> app.title().startsWith("FreeCell Reserve - "));
        }
    }

    @Test
    void aPastedRecordIsSteppedThroughAndTheGameThatItDisplacedIsKept() throws Exception {
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        try (App app = App.open(data, "freecell", 1)) {
            app.hands().drag("tableau1", 1, "cell1");
            clipboard.setContents(new StringSelection(""), null);
            app.menu("copy");
            App.await("the copy", () -> !"".equals(clipboard.getData(DataFlavor.stringFlavor)));
            assertThat((String) clipboard.getData(DataFlavor.stringFlavor)).contains("deal: 1\n", "tableau1 cell1");

            clipboard.setContents(new StringSelection(Setups.win("freecell")), null);
            app.menu("paste");
            app.awaitNotice("news", "put aside");
            assertThat(data.resolve("kept")).isNotEmptyDirectory();
            assertThat(app.play().isWon()).isTrue();
            app.window().button("firstButton").click();
            app.window().button("stepForwardButton").click();
            assertThat(app.play().turnCount()).isEqualTo(1);

            // A record that was only looked at is simply replaced.
            clipboard.setContents(new StringSelection("cardhouse: 1\ngame: freecell\ndeal: 5\n"), null);
            app.menu("paste");
            App.await("the second record", () -> app.label("deal").startsWith("Deal 5"));
            assertThat(data.resolve("kept").toFile().list()).hasSize(1);

            app.window().button("backToGameOffer").click();
            App.await("the game in progress", () -> app.label("deal").equals("Deal 1"));
            assertThat(made(app.play())).containsExactly("tableau1 cell1");
        }
    }

    @Test
    void aGameThatWasSetAsideStillCountsAndOpeningItTwiceLosesNothing() throws IOException {
        try (App app = App.open(data, "freecell", 1)) {
            app.hands().drag("tableau1", 1, "cell1");
        }
        try (App app = App.open(data, "freecell", 2)) {
            app.awaitNotice("news", "put aside");
        }
        LaunchRequest kept;
        try (Stream<Path> files = Files.list(data.resolve("kept"))) {
            kept = new LaunchRequest.File(files.findFirst().orElseThrow().toString());
        }
        try (App app = App.open(data, kept)) {
            app.hands().drag("tableau2", 1, "cell2");
        }
        try (App app = App.open(data, kept)) {
            app.awaitNotice("news", "put aside");
            app.window().button("backToGameOffer").click();
            App.await("the later game", () -> app.play().moveCount() == 2);
            app.menu("newDeal");
            assertThat(words(app.question())).contains("2 moves", "loss");
        }
    }

    @Test
    void aBadRecordNamesItsLineAndLeavesTheTableAlone() {
        try (App app = App.open(data, "freecell", 1)) {
            Play before = app.play();
            App.await(
                    "drops to be taken",
                    () -> app.window().target() instanceof JFrame frame && frame.getTransferHandler() != null);
            App.ask(() -> {
                JFrame frame = (JFrame) app.window().target();
                return frame.getTransferHandler()
                        .importData(new TransferHandler.TransferSupport(
                                frame,
                                new StringSelection(
                                        "cardhouse: 1\ngame: freecell\ndeal: 1\n[moves]\ntableau1 foundation1\n")));
            });

            JOptionPaneFixture refusal = app.question();
            assertThat(words(refusal)).contains("Line 5", "Ace");
            refusal.okButton().click();
            assertThat(app.play()).isSameAs(before);
        }
    }

    @Test
    void aRecordIsSavedAndOpenedThroughTheMenus() throws IOException {
        Path file = data.resolve("my game.cardhouse");
        try (App app = App.open(data, "freecell", 1, "golf")) {
            app.hands().drag("tableau1", 1, "cell1");
            app.menu("saveAs");
            choose(app, data.resolve("my game"));
            App.await("the file", () -> app.label("status").startsWith("Saved as"));
            assertThat(Files.readString(file)).contains("tableau1 cell1");

            app.menu("saveAs");
            choose(app, data.resolve("my game"));
            JOptionPaneFixture question = app.question();
            assertThat(words(question)).contains("my game.cardhouse already exists");
            question.buttonWithText("Replace").click();

            app.switchTo("golf");
            app.menu("open");
            choose(app, file);
            App.await("the record", () -> app.title().startsWith("FreeCell - Deal 1 "));
            assertThat(made(app.play())).containsExactly("tableau1 cell1");
        }
    }

    @Test
    void anUnknownGameKeepsTheWindowShut() {
        assertThatThrownBy(() -> App.open(data, "freesell", 1, "freecell"))
                .isInstanceOf(LaunchException.class)
                .hasMessageContainingAll("freesell", "freecell");
    }

    private static void choose(App app, Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(app.robot());
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    private static String words(JOptionPaneFixture pane) {
        return App.ask(() -> ((JTextArea) pane.target().getMessage()).getText());
    }
}
