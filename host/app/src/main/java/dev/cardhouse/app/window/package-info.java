/** The window as a whole: opening and closing it, and joining its parts. */
@NullMarked
package dev.cardhouse.app.window;

import org.jspecify.annotations.NullMarked;
