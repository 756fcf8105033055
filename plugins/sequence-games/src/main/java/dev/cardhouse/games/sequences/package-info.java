/** La Belle Lucie, Gaps, Calculation and other games of redeals and sequences. */
@NullMarked
package dev.cardhouse.games.sequences;

import org.jspecify.annotations.NullMarked;
