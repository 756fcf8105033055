package dev.cardhouse.app.decks;

import static dev.cardhouse.specimens.TestDeck.colour;
import static dev.cardhouse.specimens.TestDeck.flat;
import static dev.cardhouse.specimens.TestDeck.png;
import static dev.cardhouse.specimens.TestDeck.svg;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.specimens.TestDeck;
import dev.cardhouse.themes.Back;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Faces;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerDeckTest {
    private static final int RED = 0xffff0000;
    private static final int WHITE = 0xffffffff;

    private final AtomicInteger spoiled = new AtomicInteger();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"Plain, %s.png", "Packed.zip, deck-master/cards/%s.svg"})
    void drawsEachCardFromItsOwnFile(String name, String pattern) throws IOException {
        PlayerDeck deck = checked(new TestDeck().faces(pattern), name);

        assertThat(deck.problem()).isEmpty();
        assertThat(deck.faces().orElseThrow().draw(70, 98))
                .extracting(PlayerDeckTest::middle)
                .isEqualTo(IntStream.range(0, 52).mapToObj(TestDeck::colour).toList());
        assertThat(deck.faces().orElseThrow().usualBack())
                .isEqualTo(Deck.all().get(0).back());
    }

    @Test
    void takesTheSharpestWholeSetAndLeavesTheClutter() throws IOException {
        TestDeck files = new TestDeck()
                .faces("1x/%s.png")
                .faces("svg/%s.svg")
                .with("1x/AC.png", png(10, 14, RED))
                .with("svg/AC2.svg", svg(flat(RED)))
                .with("AC.svg", svg(flat(RED)))
                .with("__MACOSX/svg/._back.svg", "no image")
                .with("svg/joker.svg", "no image")
                .with("1x/back.png", png(10, 14, WHITE))
                .with("svg/back.svg", svg(flat(RED)));
        PlayerDeck deck = checked(files, "Mixed.zip");

        assertThat(middle(deck.faces().orElseThrow().draw(0, 70, 98))).isEqualTo(colour(0));
        assertThat(deck.backs()).extracting(Back::id).containsExactly("decks/Mixed.zip/back");
        assertThat(middle(deck.faces().orElseThrow().usualBack().draw(70, 98))).isEqualTo(RED);
    }

    @Test
    void gathersOneSetFromSeveralFolders() throws IOException {
        TestDeck files = new TestDeck().faces("pips/%s.png").without("pips/KS.png");

        assertThat(checked(files.with("courts/KS.svg", svg(flat(RED))), "Split").faces())
                .isPresent();
    }

    @Test
    void aDeckMayBringBacksAlone() throws IOException {
        PlayerDeck deck = checked(new TestDeck().with("backs/sea.png", png(10, 14, RED)), "Mine");

        assertThat(deck.faces()).isEmpty();
        assertThat(deck.backs()).extracting(DeckChoices::name).containsExactly("sea (Mine)");
    }

    @Test
    void namesWhatIsMissing() throws IOException {
        TestDeck files = new TestDeck().faces("%s.png").without("QH.png");
        assertThat(checked(files, "a.zip").problem()).contains("The Queen of Hearts is missing.");

        files.without("AC.png", "2C.png", "3C.png", "4C.png");
        assertThat(checked(files, "b.zip").problem().orElseThrow())
                .startsWith("The Ace of Clubs, the 2 of Clubs, the 3 of Clubs")
                .endsWith("and 2 more cards are missing.");
        assertThat(checked(new TestDeck().with("a.txt", ""), "c.zip").problem().orElseThrow())
                .startsWith("It has no SVG or PNG file");
    }

    @Test
    void namesAFileThatIsPastALimitOrDamaged() throws IOException {
        String huge = Base64.getEncoder().encodeToString(png(5000, 2, RED));
        String crowd = "<g id='a'>" + flat(RED).repeat(300) + "</g>" + "<use xlink:href='#a'/>".repeat(300);

        assertThat(problem("back.png", png(4097, 2, RED)))
                .isEqualTo("back.png has 4097 by 2 pixels, and the limit is 4096 each way.");
        assertThat(problem("back.svg", svg("<image xlink:href='data:image/png;base64," + huge + "'/>")))
                .startsWith("back.svg has 5000 by 2 pixels");
        assertThat(problem("back.png", new byte[(8 << 20) + 1])).isEqualTo("back.png is larger than 8 MB.");
        assertThat(problem("back.png", "no image")).isEqualTo("back.png is damaged, or is no image.");
        assertThat(problem("back.svg", "<svg")).startsWith("back.svg is damaged");
        assertThat(problem("back.svg", svg(crowd))).endsWith("more than 50000 shapes.");
        assertThat(problem("back.svg", svg(""))).startsWith("back.svg shows nothing.");
    }

    @Test
    void refusesABrokenZipAndOneWithTooManyFiles() throws IOException {
        TestDeck crowd = new TestDeck();
        IntStream.rangeClosed(0, DeckFiles.MOST_FILES).forEach(i -> crowd.with(i + ".txt", ""));

        assertThat(checked(crowd, "crowd.zip").problem()).contains("It has more than 5000 files.");
        assertThat(new PlayerDeck(Files.writeString(folder.resolve("torn.zip"), "PK"), () -> {}).problem())
                .contains("The zip is damaged, or has a password.");
    }

    @Test
    void aFileThatGoesDuringPlayCostsTheDeckAndNotTheTable() throws IOException {
        PlayerDeck deck = checked(new TestDeck().faces("%s.png"), "Plain");
        Faces faces = deck.faces().orElseThrow();
        String edition = faces.edition();
        Files.delete(folder.resolve("Plain/KS.png"));

        assertThat(faces.draw(70, 98)).hasSize(52);
        assertThat(spoiled).hasValue(1);
        assertThat(deck.problem().orElseThrow()).startsWith("KS.png cannot be read");
        assertThat(faces.edition()).isNotEqualTo(edition);
        assertThat(new DeckChoices(List.of(deck), List.of(), false).deck(faces.id(), ""))
                .isEqualTo(Deck.all().get(0));
    }

    @Test
    void aPictureGetsPaperAndTheShapeOfACard() throws IOException {
        TestDeck files = new TestDeck()
                .with("back1.svg", svg("<circle cx='25' cy='35' r='9' fill='red'/>"))
                .with("back22.svg", svg("<rect x='10' y='14' width='30' height='42' fill='red'/>"))
                .with("back333.png", png(40, 10, RED));
        List<BufferedImage> drawn = checked(files, "Odd").backs().stream()
                .map(back -> back.draw(70, 98))
                .toList();

        assertThat(drawn).extracting(PlayerDeckTest::middle).containsOnly(RED);
        assertThat(drawn).extracting(card -> card.getRGB(0, 0) >>> 24).containsOnly(0);
        // A pip keeps its place, a card loses its margins, and a banner is not stretched.
        assertThat(drawn).extracting(card -> card.getRGB(35, 5)).containsExactly(WHITE, RED, WHITE);
    }

    private String problem(String file, Object content) throws IOException {
        TestDeck files = new TestDeck();
        PlayerDeck deck = checked(
                content instanceof byte[] bytes ? files.with(file, bytes) : files.with(file, (String) content),
                "one.zip");
        assertThat(deck.backs()).isEmpty();
        return deck.problem().orElseThrow();
    }

    private PlayerDeck checked(TestDeck files, String name) throws IOException {
        PlayerDeck deck = new PlayerDeck(files.writeTo(folder.resolve(name)), spoiled::incrementAndGet);
        deck.check();
        return deck;
    }

    private static int middle(BufferedImage card) {
        return card.getRGB(card.getWidth() / 2, card.getHeight() / 2);
    }
}
