package dev.cardhouse.engine.grading;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How a winnable deal compares with the other winnable deals of its game. */
public enum Difficulty {
    /** Among the easiest quarter. */
    EASY,
    MEDIUM,
    /** Among the hardest quarter. */
    HARD;

    /** As settings and commands spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Difficulty> named(String word) {
        return Arrays.stream(values()).filter(each -> each.word().equals(word)).findFirst();
    }
}
