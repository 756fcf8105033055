package dev.cardhouse.themes.art;

/** Reads one line of a drawing from left to right. Spaces and commas part its words and numbers. */
final class LineScanner {
    private final String line;
    private int at;

    LineScanner(String line) {
        this.line = line;
    }

    boolean hasNext() {
        while (at < line.length() && (line.charAt(at) == ' ' || line.charAt(at) == ',')) {
            at++;
        }
        return at < line.length();
    }

    boolean hasNumber() {
        return hasNext() && (line.charAt(at) == '-' || isFigure(line.charAt(at)));
    }

    char letter() {
        require(hasNext(), "a letter");
        return line.charAt(at++);
    }

    String word() {
        require(hasNext(), "a word");
        int start = at;
        int space = line.indexOf(' ', at);
        at = space < 0 ? line.length() : space;
        return line.substring(start, at);
    }

    float number() {
        require(hasNumber(), "a number");
        int start = at++;
        while (at < line.length() && isFigure(line.charAt(at))) {
            at++;
        }
        return Float.parseFloat(line.substring(start, at));
    }

    float numberOr(float fallback) {
        return hasNumber() ? number() : fallback;
    }

    IllegalArgumentException mistake(String what) {
        return new IllegalArgumentException(what + " at column " + at + " of: " + line);
    }

    private void require(boolean present, String what) {
        if (!present) {
            throw mistake("Expected " + what);
        }
    }

    private static boolean isFigure(char c) {
        return c == '.' || (c >= '0' && c <= '9');
    }
}
