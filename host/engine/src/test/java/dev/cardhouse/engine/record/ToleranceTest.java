package dev.cardhouse.engine.record;

import static dev.cardhouse.engine.record.SampleRecords.CATALOG;
import static dev.cardhouse.engine.record.SampleRecords.CLEAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a record was saved, sent or typed, it is written back as the clean one. */
class ToleranceTest {
    private static final String MOVE = "(?m)^(\\w+) (\\w+)";

    private static final List<Named<UnaryOperator<String>>> CARDS = List.of(
            change("10 for T", "T(?=[CDHS])", "10"),
            change("suit first", "\\b([2-9TJQKA])([CDHS])\\b", "$2$1"),
            change("commas between cards", "(?<=[CDHS>]) ", ", "),
            change("no space between cards", "(?<=[CDHS>]) ", ""),
            change("one bracket for several cards", "> <", " "),
            change("no brackets in the stock", "<(..)>(?=( <..>)*\nwaste)", "$1"),
            change("a wrapped pile", " <9D>", "\n<9D>"),
            named("black suits", text -> suits(text, "♣", "♦", "♥", "♠")),
            named("white suits", text -> suits(text, "♧", "♢", "♡", "♤")),
            named("emoji suits", text -> suits(text, "♣\uFE0F", "♦\uFE0F", "♥\uFE0F", "♠\uFE0F")),
            named("entities", text -> suits(text, "&clubs;", "&diams;", "&#9829;", "&#x2660;")),
            named("escaped brackets", text -> text.replace("<", "&lt;").replace(">", "&gt;")),
            change("a playing-card character", "8C", "\uD83C\uDCD8"));

    private static final List<Named<UnaryOperator<String>>> MOVES = List.of(
            change("arrows", MOVE, "$1 -> $2"),
            change("typeset arrows", MOVE, "$1→$2"),
            change("hyphens", MOVE, "$1-$2"),
            change("commas", MOVE, "$1,$2"),
            change("sentences", MOVE, "move $1 to $2"),
            change("bullets", MOVE, "* $1 $2"),
            change("numbered moves", MOVE, "12. $1 $2"),
            change("a count in brackets", "tableau2 2", "tableau2 (2 cards)"),
            change("a count with x", "tableau2 2", "tableau2 x2"),
            change("several moves on a line", "\ndraw\n", "; draw; "),
            change("a space before a pile's number", "(tableau|foundation)(\\d)", "$1 $2"));

    private static final List<Named<UnaryOperator<String>>> KEYS = List.of(
            change("the game's name", "four-columns", "Four Columns"),
            change("a typeset dash", "four-columns", "four–columns"),
            change("quotation marks", "four-columns", "“four-columns”"),
            change("options with commas", "draw=1 passes", "draw = 1, passes"),
            change("options as raw mail has them", "=", "=3D"),
            change("no space after a colon", ": ", ":"),
            change("a space before a colon", ":", " :"),
            change("an empty pile left out", "tableau4:\n", ""),
            change("an empty pile in words", "tableau4:", "tableau4: (empty)"),
            change("what show and solve add", "\n\\[piles]", "status: playing\nverdict: unknown\n[piles]"));

    private static final List<Named<UnaryOperator<String>>> LINES = List.of(
            named("upper case", text -> text.toUpperCase(Locale.ROOT)),
            named("lower case", text -> text.toLowerCase(Locale.ROOT)),
            change("tabs", " ", "\t"),
            change("no-break spaces", " ", "\u00A0"),
            change("double spacing", "\n", "\n\n"),
            change("no blank lines", "\n+", "\n"),
            change("indented", "(?m)^", "    "),
            change("trailing space", "\n", " \t\n"),
            change("zero-width spaces", "\n", "\u200B\n"),
            change("quoted twice in a reply", "(?m)^", "> > "),
            change("comments", "\n", " # waste foundation1\n"),
            change("a terminal's colours", ".+", "\u001B[1;32m$0\u001B[0m"),
            change("HTML line breaks", "\n", "<br>\n"),
            change("a spreadsheet's empty cells", "\n", ",,,\n"));

    private static final List<Named<UnaryOperator<String>>> SURROUNDINGS = List.of(
            around("a title", "My best game\n============\n\n", ""),
            around("a title with a year", "Cardhouse 2026\n", ""),
            around("mail headers and a signature", "Subject: Game: look\nDate: Monday\n\nHello,\n\n", "\n-- \nMe\n"),
            around("a question below", "", "\nCan this still be won?\nI doubt it.\n"),
            around("a phone's sign-off", "", "Sent from my phone\n"),
            around("a Markdown fence", "```text\n", "```\nAny ideas?\n"),
            around("forum tags", "[code]\n", "[/code]\n"),
            around("an end-of-file mark", "", "\u001A"),
            named("no last line end", String::strip));

    static Stream<Named<UnaryOperator<String>>> changes() {
        return Stream.concat(
                Stream.of(CARDS, MOVES, KEYS, LINES, SURROUNDINGS).flatMap(List::stream),
                Stream.of(
                        change("lines run into paragraphs", "(?<!\n)\n(?!\n)", " "),
                        named("all on one line", text -> "Look at this: " + text.replace('\n', ' ')),
                        change("a soft break in raw mail", "<9D>", "<9=\nD>")));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void readsAsTheCleanRecord(UnaryOperator<String> change) {
        String changed = change.apply(CLEAN);

        assertThat(changed).isNotEqualTo(CLEAN);
        assertThat(RecordWriter.write(SampleRecords.read(changed))).isEqualTo(CLEAN);
    }

    @Test
    void changesMayComeTogether() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            String text = CLEAN;
            for (List<Named<UnaryOperator<String>>> kind : List.of(MOVES, KEYS, CARDS, LINES, SURROUNDINGS)) {
                text = kind.get(random.nextInt(kind.size())).getPayload().apply(text);
            }
            String changed = text;
            assertThat(changed)
                    .satisfies(each -> assertThat(RecordWriter.write(SampleRecords.read(each)))
                            .isEqualTo(CLEAN));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\r\r\n", "\u0085", "\u2028", "\u000B"})
    void anyLineEnd(String ending) {
        assertThat(RecordWriter.write(SampleRecords.read(CLEAN.replace("\n", ending))))
                .isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-32LE, true",
        "UTF-32BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "UTF-32LE, false",
        "UTF-8, false",
        "windows-1252, false"
    })
    void anyEncoding(String charset, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + "Café game\r\n"
                + CLEAN.replace("\n", "\r\n").replace(' ', '\u00A0');

        InputStream in = new ByteArrayInputStream(text.getBytes(Charset.forName(charset)));
        assertThat(RecordWriter.write(new RecordReader(in, CATALOG).only().play()))
                .isEqualTo(CLEAN);
    }

    @Test
    void aPipeMayGiveOneByteAtATime() throws IOException {
        InputStream trickle =
                new ByteArrayInputStream(
                        ("\uFEFF" + suits(CLEAN, "♣", "♦", "♥", "♠").replace("\n", "\r\n")).getBytes(UTF_8)) {
                    @Override
                    public synchronized int read(byte[] into, int at, int most) {
                        return super.read(into, at, 1);
                    }
                };

        assertThat(RecordWriter.write(new RecordReader(trickle, CATALOG).only().play()))
                .isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"deal: 1234567", "Deal #1234567", "deal = 1,234,567", "deal: 1 234 567", "deal: 01234567"})
    void aDealNumberAsPeopleWriteIt(String line) {
        assertThat(SampleRecords.read("cardhouse: 1\ngame: four-columns\n" + line)
                        .deal())
                .hasValue(1_234_567);
    }

    private static Named<UnaryOperator<String>> change(String name, String pattern, String replacement) {
        return named(name, text -> text.replaceAll(pattern, replacement));
    }

    private static Named<UnaryOperator<String>> around(String name, String above, String below) {
        return named(name, text -> above + text + below);
    }

    private static String suits(String text, String... symbols) {
        String changed = text;
        for (int suit = 0; suit < symbols.length; suit++) {
            changed = changed.replaceAll("(?<=[ <:][2-9TJQKA])" + "CDHS".charAt(suit), symbols[suit]);
        }
        return changed;
    }
}
