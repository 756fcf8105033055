/** The dialogs about a game and the table's look. */
@NullMarked
package dev.cardhouse.app.window.dialogs;

import org.jspecify.annotations.NullMarked;
