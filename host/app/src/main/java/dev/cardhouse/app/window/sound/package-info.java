/** The table's sounds, which are computed and not recorded. */
@NullMarked
package dev.cardhouse.app.window.sound;

import org.jspecify.annotations.NullMarked;
