/** The plugin for Klondike. */
@NullMarked
package dev.cardhouse.games.klondike;

import org.jspecify.annotations.NullMarked;
