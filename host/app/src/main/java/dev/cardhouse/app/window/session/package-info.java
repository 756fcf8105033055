/** The game on the table and the help that works on it in the background, apart from how any of it looks. */
@NullMarked
package dev.cardhouse.app.window.session;

import org.jspecify.annotations.NullMarked;
