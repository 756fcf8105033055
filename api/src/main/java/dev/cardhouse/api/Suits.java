package dev.cardhouse.api;

/** Which suits may lie on one another. Not an enum, so that more can be added without breaking a plugin. */
public final class Suits {
    /** Suit does not matter. */
    public static final Suits ANY_SUIT = new Suits("in any suit", true, true, true);

    /** Hearts on hearts. */
    public static final Suits SAME_SUIT = new Suits("in suit", true, false, false);

    /** Hearts on anything but hearts. */
    public static final Suits OTHER_SUIT = new Suits("in any other suit", false, true, true);

    /** Red on red, and black on black. */
    public static final Suits SAME_COLOR = new Suits("in one colour", true, true, false);

    /** Red on black, and black on red. */
    public static final Suits ALTERNATE_COLOR = new Suits("in alternating colours", false, false, true);

    private final String words;
    private final boolean ownSuit;
    private final boolean sisterSuit;
    private final boolean otherColor;

    private Suits(String words, boolean ownSuit, boolean sisterSuit, boolean otherColor) {
        this.words = words;
        this.ownSuit = ownSuit;
        this.sisterSuit = sisterSuit;
        this.otherColor = otherColor;
    }

    /** Tells whether one suit may lie on another. */
    public boolean allows(Suit below, Suit above) {
        if (below == above) {
            return ownSuit;
        }
        return below.isRed() == above.isRed() ? sisterSuit : otherColor;
    }

    /** Returns the rule as the rules page words it. */
    @Override
    public String toString() {
        return words;
    }
}
