package dev.cardhouse.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A playing card. Twins from different decks are equal. Immutable. */
public final class Card {
    private final Rank rank;
    private final Suit suit;

    private Card(Rank rank, Suit suit) {
        this.rank = rank;
        this.suit = suit;
    }

    /** Returns the card of that rank and suit. */
    public static Card of(Rank rank, Suit suit) {
        return new Card(Objects.requireNonNull(rank, "rank"), Objects.requireNonNull(suit, "suit"));
    }

    /** Returns the 52 cards, suit by suit, each from Ace to King. */
    public static List<Card> deck() {
        List<Card> deck = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            for (Rank rank : Rank.values()) {
                deck.add(of(rank, suit));
            }
        }
        return List.copyOf(deck);
    }

    /** Returns the rank. */
    public Rank rank() {
        return rank;
    }

    /** Returns the suit. */
    public Suit suit() {
        return suit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Card card && rank == card.rank && suit == card.suit;
    }

    @Override
    public int hashCode() {
        return 31 * suit.name().charAt(0) + rank.value();
    }

    /** Returns the card as records spell it, such as {@code TH}. */
    @Override
    public String toString() {
        return "A23456789TJQK".charAt(rank.value() - 1) + suit.name().substring(0, 1);
    }
}
