package dev.cardhouse.api;

import java.util.List;

/** A move about to be made, and the table as the player sees it. Valid only during {@link Veto#forbids}. */
public interface Attempt {
    /** Returns the pile that the cards would leave. */
    Pile from();

    /** Returns the pile that they would land on, or pair with. */
    Pile to();

    /** Returns the cards that would move, bottom first. */
    List<Card> cards();

    /** Returns the face-up cards of a pile, bottom first. */
    List<Card> faceUp(Pile pile);

    /** Returns how many cards a pile holds, face-down ones included. */
    int size(Pile pile);
}
