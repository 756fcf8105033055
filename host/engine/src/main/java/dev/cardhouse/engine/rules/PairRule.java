package dev.cardhouse.engine.rules;

/**
 * The removal of two cards together.
 *
 * @param among the set of piles whose top cards may pair
 * @param words completes "Two cards pair when they …"
 */
public record PairRule(long among, int target, CardRelation partners, String words) {}
