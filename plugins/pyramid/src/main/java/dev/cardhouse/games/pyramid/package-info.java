/** The plugin for Pyramid. */
@NullMarked
package dev.cardhouse.games.pyramid;

import org.jspecify.annotations.NullMarked;
