package dev.cardhouse.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import org.mozilla.universalchardet.ReaderFactory;

/** The one place where bytes become text, in whatever encoding an editor saved them. */
public final class TextDecoder {
    private TextDecoder() {}

    public static BufferedReader reader(byte[] bytes) throws IOException {
        return ReaderFactory.createBufferedReader(bytes, UTF_8);
    }
}
