/** TriPeaks, Aces Up and other games of clearing the table. */
@NullMarked
package dev.cardhouse.games.clearing;

import org.jspecify.annotations.NullMarked;
