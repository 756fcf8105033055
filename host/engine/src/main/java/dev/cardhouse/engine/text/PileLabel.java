package dev.cardhouse.engine.text;

/**
 * What a group of piles is called. Either term may have the form {@code title}, for where it stands alone.
 *
 * @param gender what the words around the label depend on
 */
public record PileLabel(Term singular, Term plural, String gender) {}
