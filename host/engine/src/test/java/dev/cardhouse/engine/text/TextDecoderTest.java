package dev.cardhouse.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    private static final String PROSE = "This is the game that I was telling you of in the morning, and the last.\n";

    @ParameterizedTest
    @ValueSource(ints = {0, 8, 1000})
    void utf8IsNeverTakenForAnythingElseHoweverMuchEnglishComesFirst(int lines) throws IOException {
        String text = PROSE.repeat(lines) + "8♠\n";

        assertThat(decoded(text.getBytes(UTF_8))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"game: “golf”\n", "wall1 – wall2\n", "deal:\u00A07\n", "# Café\n", "wall1 wall2 ×2\n"})
    void windows1252IsKnownByASingleCharacter(String line) throws IOException {
        String text = "cardhouse: 1\n" + line;

        assertThat(decoded(text.getBytes(Charset.forName("windows-1252")))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkDecidesAndIsDropped(String charset) throws IOException {
        assertThat(decoded("\uFEFFПартия ♠".getBytes(Charset.forName(charset)))).isEqualTo("Партия ♠");
    }

    @Test
    void noBytesAreNoText() throws IOException {
        assertThat(decoded(new byte[0])).isEmpty();
    }

    private static String decoded(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        TextDecoder.reader(bytes).transferTo(text);
        return text.toString();
    }
}
