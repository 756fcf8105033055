/** Cards, moves and positions, in the compact forms that the rest of the engine shares. */
@NullMarked
package dev.cardhouse.engine.cards;

import org.jspecify.annotations.NullMarked;
