package dev.cardhouse.api;

/** A single pile, for what sets it apart from the rest of its {@link Piles}. */
public interface Pile {
    /** Returns its name in records, such as {@code tableau3}. */
    String name();

    /** Places its top left corner, in card units. */
    Pile at(double x, double y);

    /** Nothing may be taken from this pile or put on it until those are empty. They are drawn over it. */
    Pile coveredBy(Pile... piles);
}
