/** Turns the mouse and the keyboard into moves. */
@NullMarked
package dev.cardhouse.app.window.input;

import org.jspecify.annotations.NullMarked;
