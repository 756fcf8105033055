/** The desktop app: its frame, menus and commands. */
@NullMarked
package dev.cardhouse.app.window;

import org.jspecify.annotations.NullMarked;
