/** Which game is on the table: dealing, resuming, switching, and opening records. */
@NullMarked
package dev.cardhouse.app.window.games;

import org.jspecify.annotations.NullMarked;
