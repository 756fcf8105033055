/** Hints, dead ends and safe moves, all worked out from the cards that the player can see. */
@NullMarked
package dev.cardhouse.engine.advice;

import org.jspecify.annotations.NullMarked;
