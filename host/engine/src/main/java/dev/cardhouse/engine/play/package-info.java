/** A game in progress, and the moves that a player's gestures stand for. */
@NullMarked
package dev.cardhouse.engine.play;

import org.jspecify.annotations.NullMarked;
