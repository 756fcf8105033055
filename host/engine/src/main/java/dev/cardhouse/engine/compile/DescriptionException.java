package dev.cardhouse.engine.compile;

import org.jspecify.annotations.Nullable;

/** A game's description cannot work. The message names the cause, and how to mend it. */
public final class DescriptionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DescriptionException(String message) {
        super(message);
    }

    DescriptionException(String message, Throwable cause) {
        super(message, cause);
    }

    static <T> T given(@Nullable T part, String otherwise) {
        if (part == null) {
            throw new DescriptionException(otherwise);
        }
        return part;
    }

    /** Returns the text, unless it is blank, too long or more than a line. The subject begins the refusal. */
    static String oneLine(String subject, String text, int longest) {
        require(
                !text.isBlank() && text.length() <= longest && text.chars().noneMatch(Character::isISOControl),
                subject + " must be one line of 1 to " + longest + " characters.");
        return text;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new DescriptionException(otherwise);
        }
    }
}
