/** The plugin for FreeCell. */
@NullMarked
package dev.cardhouse.games.freecell;

import org.jspecify.annotations.NullMarked;
