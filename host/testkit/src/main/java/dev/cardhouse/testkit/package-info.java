/**
 * Tests for a game: {@link dev.cardhouse.testkit.GameKit} for what every game must pass, and {@link
 * dev.cardhouse.testkit.Scenario} for its own rules. Both throw {@link AssertionError}, so any test framework will do.
 */
@NullMarked
package dev.cardhouse.testkit;

import org.jspecify.annotations.NullMarked;
