package dev.cardhouse.themes;

import dev.cardhouse.themes.art.Drawings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The files that this module paints from. */
final class Resources {
    static final Drawings ART = new Drawings(page -> text("art/" + page + ".art"));

    private Resources() {}

    static String text(String path) {
        try (InputStream in = Resources.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("The theme file " + path + " is missing");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the theme file " + path, e);
        }
    }
}
