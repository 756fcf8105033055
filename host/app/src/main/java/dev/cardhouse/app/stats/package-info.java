/** The player's figures, and the dialog that shows them. */
@NullMarked
package dev.cardhouse.app.stats;

import org.jspecify.annotations.NullMarked;
