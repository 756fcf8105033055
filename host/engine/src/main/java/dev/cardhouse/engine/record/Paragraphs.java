package dev.cardhouse.engine.record;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the lines again where a forum or a web page has run them together into paragraphs. */
final class Paragraphs {
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?i)cardhouse: *+\\d++ ++game:");
    private static final Pattern LOST_BREAK =
            Pattern.compile("(?i)(?<! ) ++(?=[a-z][a-z0-9-]*+:|\\[[a-z]++])|(?<=]) ++");

    private final Deque<String> rest = new ArrayDeque<>();
    private boolean runTogether;

    /** The first line within a tidied one. Nearly always, that is the whole of it. */
    String begin(String text) {
        if (text.indexOf(':') != text.lastIndexOf(':')
                && RUN_TOGETHER.matcher(text).find()) {
            runTogether = true;
        } else if (runTogether && Spelling.lower(text).startsWith("cardhouse:")) {
            runTogether = false;
        }
        if (!runTogether) {
            return text;
        }
        rest.addAll(Arrays.asList(LOST_BREAK.split(text, -1)));
        return rest.remove();
    }

    /** The next line within the same one, or null. */
    @Nullable
    String next() {
        return rest.poll();
    }
}
