/** The plugin for FreeCell Reserve. */
@NullMarked
package dev.cardhouse.games.reserve;

import org.jspecify.annotations.NullMarked;
