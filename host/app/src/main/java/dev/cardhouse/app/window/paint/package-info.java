/** Draws a table. */
@NullMarked
package dev.cardhouse.app.window.paint;

import org.jspecify.annotations.NullMarked;
