package dev.cardhouse.api;

/**
 * Something that is true of the table or not, for a rule to wait for. {@link Table#allEmpty} and {@link Table#anyFilled}
 * make them.
 *
 * @since 1.1
 */
public interface Condition {}
