package dev.cardhouse.engine.piles;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.text.Messages;
import dev.cardhouse.engine.text.Phrase;

/**
 * Piles that were declared under one name. They are dealt together, and mostly are of one {@link PileKind}.
 *
 * @param name as records spell it
 * @param label as the player reads it, in the singular
 * @param gender what the words around the label depend on
 */
public record Group(String name, long piles, String label, String plural, String gender) {
    public int count() {
        return Long.bitCount(piles);
    }

    /** "Waste", or "Walls". */
    public String title() {
        return Messages.capitalised(count() == 1 ? label : plural);
    }

    /** "the waste", or "a wall pile" for one of several. */
    public Phrase one() {
        return named(count() == 1 ? "words.pile.single" : "words.pile.one", 0);
    }

    /** "the waste", or "the wall piles". */
    public Phrase all() {
        return named(count() == 1 ? "words.pile.single" : "words.pile.all", 0);
    }

    /** "another wall pile". */
    public Phrase another() {
        return named("words.pile.another", 0);
    }

    /** "the waste", or "wall 3". */
    public Phrase member(int pile) {
        return named(count() == 1 ? "words.pile.single" : "words.pile.numbered", pile - Bits.first(piles) + 1);
    }

    private Phrase named(String key, int number) {
        return phrase(key, label, plural, number).varyingBy(gender);
    }
}
