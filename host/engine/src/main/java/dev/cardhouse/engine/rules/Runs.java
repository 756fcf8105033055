package dev.cardhouse.engine.rules;

/**
 * Which cards may leave a pile together.
 *
 * @param words completes "Cards move together when they …"
 */
public record Runs(CardRelation links, String words) {}
