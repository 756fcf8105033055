/** Looks back over a game for the move that lost it, and tells a mistake from bad luck. */
@NullMarked
package dev.cardhouse.engine.review;

import org.jspecify.annotations.NullMarked;
