package dev.cardhouse.engine.piles;

import dev.cardhouse.engine.text.Phrase;

/**
 * Which cards fit on a pile.
 *
 * @param starts the set of cards that the empty pile takes
 * @param startsSameRank whether that set narrows to the rank at the bottom of the group's first occupied pile
 * @param startWording those cards, such as "an Ace"
 * @param onto what goes on each top card
 * @param wording the cards that are listed, or the rule, such as "down in suit"
 * @param ends the rank on which nothing goes, which {@code onto} allows for; 0 if the description names none
 */
public record Building(
        long starts,
        boolean startsSameRank,
        Phrase startWording,
        Style style,
        CardRelation onto,
        Phrase wording,
        int ends) {

    /** How the description says what goes on a card. */
    public enum Style {
        NOTHING,
        ANY_CARD,
        LISTED_CARDS,
        BY_RULE,
        /** Not on a card but beside one: the wordings are those of a row. */
        ALONG_ROWS
    }
}
