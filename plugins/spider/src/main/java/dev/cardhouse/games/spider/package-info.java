/** The plugin for Spider. */
@NullMarked
package dev.cardhouse.games.spider;

import org.jspecify.annotations.NullMarked;
