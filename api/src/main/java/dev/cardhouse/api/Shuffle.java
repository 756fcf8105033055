package dev.cardhouse.api;

/** How a deal number orders the cards. What a number gives under each of these never changes. */
public final class Shuffle {
    /** Cardhouse's own shuffle, for any cards and any deal number. This is the default. */
    public static final Shuffle STANDARD = new Shuffle("standard");

    /**
     * The numbering of Microsoft FreeCell, for one full deck. It ends at 2,147,483,647; higher numbers get the standard
     * shuffle.
     */
    public static final Shuffle MICROSOFT = new Shuffle("Microsoft");

    private final String words;

    private Shuffle(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return words;
    }
}
