/** Where cards are on their way there, at each moment. */
@NullMarked
package dev.cardhouse.app.window.motion;

import org.jspecify.annotations.NullMarked;
