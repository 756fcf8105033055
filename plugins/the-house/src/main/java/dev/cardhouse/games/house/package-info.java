/** The plugin for The House. */
@NullMarked
package dev.cardhouse.games.house;

import org.jspecify.annotations.NullMarked;
