package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Looks for a call to {@code Runtime.halt} in a jar's classes. A halt leaves no trace, and a veto that halts in one rare
 * position would survive a {@link Trial}; no game has an honest use for the call.
 */
final class HaltCall {
    static final Problem CAUGHT = new Problem(
            "Cardhouse ended abruptly while it was in use, and its code calls Runtime.halt.", Problem.TRY_AGAIN);
    static final Problem PRESENT =
            Problem.forAuthor("Its code calls Runtime.halt, which would end Cardhouse.", "Throw an exception instead.");

    // Names as a class file's constant pool holds them: a tag, a length, and the text.
    private static final String RUNTIME = "\1\0\21java/lang/Runtime";
    private static final String HALT = "\1\0\4halt";
    private static final int LONGEST_CLASS = 1 << 20;

    private HaltCall() {}

    /** False too if the jar cannot be read. */
    static boolean isIn(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class")) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        String bytes = new String(in.readNBytes(LONGEST_CLASS), ISO_8859_1);
                        if (bytes.contains(RUNTIME) && bytes.contains(HALT)) {
                            return true;
                        }
                    }
                }
            }
            return false;
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }
}
