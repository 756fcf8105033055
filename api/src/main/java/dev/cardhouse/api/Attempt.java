package dev.cardhouse.api;

import java.util.List;
import java.util.Optional;

/** A move about to be made, and the table as the player sees it before the move. Valid only during {@link Veto#forbids}. */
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

    /** Returns how many cards these piles hold between them. */
    int size(Piles piles);

    /** Returns how many of these piles are empty. */
    int gaps(Piles piles);

    /** Returns a pile's top card, or nothing if the pile is empty or the card lies face down. */
    Optional<Card> top(Pile pile);
}
