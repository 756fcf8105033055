/** Where cards lie in a window of a given size. Plain arithmetic, in device pixels. */
@NullMarked
package dev.cardhouse.app.window.geometry;

import org.jspecify.annotations.NullMarked;
