/** The plugin for Golf. */
@NullMarked
package dev.cardhouse.games.golf;

import org.jspecify.annotations.NullMarked;
