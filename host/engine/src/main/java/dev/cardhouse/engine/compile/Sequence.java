package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.api.Order;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.text.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** An order of ranks with a rule for suits. It cannot be worked out until it is known whether ranks wrap. */
record Sequence(Order order, Suits suits) {
    private static final Map<Object, String> KEYS = Map.of(
            Order.UP, "words.order.up",
            Order.DOWN, "words.order.down",
            Order.UP_OR_DOWN, "words.order.upOrDown",
            Suits.ANY_SUIT, "words.suits.any",
            Suits.SAME_SUIT, "words.suits.same",
            Suits.OTHER_SUIT, "words.suits.other",
            Suits.SAME_COLOR, "words.suits.sameColour",
            Suits.ALTERNATE_COLOR, "words.suits.alternateColour");

    // Most games share a handful of sequences, and working each out afresh would be felt at start-up.
    private static final Map<List<Object>, CardRelation> KNOWN = new ConcurrentHashMap<>();

    CardRelation relation(boolean wraps) {
        return KNOWN.computeIfAbsent(
                List.of(order, suits, wraps),
                key -> CardRelation.of((below, card) ->
                        order.allows(below.rank(), card.rank(), wraps) && suits.allows(below.suit(), card.suit())));
    }

    Phrase wording(boolean wraps) {
        return phrase(wraps ? "words.sequence.wrapping" : "words.sequence", named(order), named(suits));
    }

    private static Phrase named(Object part) {
        return phrase(Objects.requireNonNull(KEYS.get(part)));
    }
}
