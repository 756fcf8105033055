/** Yukon, Canfield, Forty Thieves and other games of building on columns. */
@NullMarked
package dev.cardhouse.games.columns;

import org.jspecify.annotations.NullMarked;
