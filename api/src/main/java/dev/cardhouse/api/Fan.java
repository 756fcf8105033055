package dev.cardhouse.api;

/** How a pile is spread on the table. Not an enum, so that more can be added without breaking a plugin. */
public final class Fan {
    /** Squared up, so that only the top card shows. This is the default. */
    public static final Fan SQUARED = new Fan("squared");

    /** Each card a little below the one it lies on. */
    public static final Fan DOWNWARD = new Fan("downward");

    /** Each card a little to the right of the one it lies on. */
    public static final Fan RIGHTWARD = new Fan("rightward");

    /**
     * Each card a little to the left of the one it lies on.
     *
     * @since 1.1
     */
    public static final Fan LEFTWARD = new Fan("leftward");

    private final String words;

    private Fan(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return words;
    }
}
