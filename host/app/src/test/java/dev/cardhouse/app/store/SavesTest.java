package dev.cardhouse.app.store;

import static dev.cardhouse.app.store.EasyGame.deal;
import static dev.cardhouse.app.store.EasyGame.dig;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends StoreFixture {
    @Test
    void aGameComesBackWithItsHistoryAndClock() {
        Sitting sitting = dig(deal(7), 3);
        Play play = sitting.play().then(Moves.of(0, 2, 1), Moves.of(0, 1, 1)).then(Moves.of(0, 2, 1));
        store.save(sitting.withPlay(play.undo())
                .withClock(Duration.ofMillis(83_250))
                .assist());

        restart();

        Sitting resumed = resume().orElseThrow();
        assertThat(resumed.play().turns()).containsExactlyElementsOf(play.undo().turns());
        assertThat(resumed.play().redo().position()).isEqualTo(play.position());
        assertThat(resumed.play().atTurn(0).position()).isEqualTo(deal(7).play().position());
        assertThat(resumed.play().deal()).hasValue(7);
        assertThat(resumed.clock()).hasMillis(83_250);
        assertThat(resumed.assisted()).isTrue();
        assertThat(warnings).isEmpty();
    }

    @Test
    void eachMoveReachesTheDiskWithoutQuitting() throws IOException {
        Sitting sitting = deal(1);
        for (int moves = 1; moves <= 3; moves++) {
            sitting = dig(sitting, 1);
            store.save(sitting);
            settle();
            assertThat(read(save()).moveCount()).isEqualTo(moves);
        }
    }

    @Test
    void aSaveThatAnEditorWroteAgainStillResumes() throws IOException {
        Files.write(save(), saved(5).replace("\n", "\r\n").getBytes(UTF_16));

        assertThat(resume().orElseThrow().isAtStake()).isTrue();
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0\0", "cardhouse: 1\ngame: shovel\n[pil"})
    void aDamagedSaveIsSetAsideAndThePlayerTold(String damaged) throws IOException {
        saved(5);
        Files.writeString(save(), damaged);

        assertThat(resume()).isEmpty();
        store.save(dig(deal(2), 1));
        settle();

        assertThat(kept()).hasSize(1);
        assertThat(kept().get(0)).hasContent(damaged);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("Shovel is damaged", kept().get(0).toString());
    }

    @Test
    void aSaveThatLostItsLastLinesGoesOnFromWhatIsLeft() throws IOException {
        String whole = saved(5);
        String cut = whole.substring(0, whole.lastIndexOf("heap home"));
        Files.writeString(save(), cut);

        assertThat(resume().orElseThrow().play().moveCount()).isEqualTo(4);
        assertThat(kept().get(0)).hasContent(cut);
        assertThat(warnings).singleElement().asString().contains("incomplete");
    }

    @Test
    void aNewerSaveIsLeftUntouchedWhilePlayIsSavedBesideIt() throws IOException {
        String newer = saved(5).replace("cardhouse: 1", "cardhouse: 2");
        Files.writeString(save(), newer);

        assertThat(resume()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("newer Cardhouse");
        store.save(dig(deal(2), 3));
        restart();

        assertThat(resume().orElseThrow().play().moveCount()).isEqualTo(3);
        assertThat(save()).hasContent(newer);
    }

    @Test
    void aSaveWaitsForItsMissingPlugin() throws IOException {
        String waiting = saved(5);
        CompiledGame other = EasyGame.edition("spade", 1);

        assertThat(store.resume(other).join()).isEmpty();
        store.save(Sitting.begin(Play.ofDeal(other.defaultRules(), 1)));
        restart();

        assertThat(store.savedGameIds().join()).containsExactlyInAnyOrder("shovel", "spade");
        assertThat(save()).hasContent(waiting);
        assertThat(resume().orElseThrow().play().moveCount()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSaveThatNoLongerReplaysIsKept(boolean changedBetweenRuns) throws IOException {
        store.save(dig(deal(1), 5));
        if (changedBetweenRuns) {
            restart();
        }

        assertThat(store.resume(EasyGame.edition("shovel", 2)).join()).isEmpty();

        assertThat(warnings).singleElement().asString().contains("rules have changed", "move 2");
        assertThat(read(kept().get(0)).moveCount()).isEqualTo(5);
        assertThat(results()).isEmpty();
    }

    @Test
    void aSaveThatStillReplaysMovesToTheNewRules() {
        store.save(dig(deal(1), 1));
        CompiledGame changed = EasyGame.edition("shovel", 2);

        assertThat(store.resume(changed).join().orElseThrow().play().rules()).isSameAs(changed.defaultRules());
        assertThat(warnings).isEmpty();
    }

    @Test
    void aGameInProgressIsNeverSilentlyWrittenOver() throws IOException {
        store.save(dig(deal(1), 5));
        store.save(Sitting.opened(deal(2).play()));
        settle();

        assertThat(read(kept().get(0)).moveCount()).isEqualTo(5);
        assertThat(warnings).singleElement().asString().contains(kept().get(0).toString());
    }

    @Test
    void aDraftLeftByACrashIsIgnoredAndRemoved() throws IOException {
        saved(5);
        Path draft = Files.writeString(root.resolve("saves/.shovel.cardhouse.tmp"), "cardhouse: 1\nga");

        assertThat(resume().orElseThrow().play().moveCount()).isEqualTo(5);
        assertThat(draft).doesNotExist();
    }

    @Test
    void twoCopiesEachKeepTheirOwnGame() throws IOException {
        store.save(dig(deal(1), 5));
        settle();
        Store second = launch();
        assertThat(second.resume(EasyGame.GAME).join()).isEmpty();
        second.save(dig(deal(2), 9));
        second.close();

        restart();

        assertThat(List.of(resume().orElseThrow().play(), read(kept().get(0))))
                .extracting(Play::moveCount)
                .containsExactlyInAnyOrder(5, 9);
        assertThat(warnings).singleElement().asString().contains("second window");
    }

    /** Leaves a save from an earlier run, and returns its text. */
    private String saved(int moves) throws IOException {
        store.save(dig(deal(1), moves));
        restart();
        return Files.readString(save());
    }

    private static Play read(Path file) throws IOException {
        return RecordReader.readOne(Files.readAllBytes(file), new Catalog(List.of(EasyGame.GAME)));
    }
}
