/** Finding a game: families, search and the gallery. */
@NullMarked
package dev.cardhouse.app.window.gallery;

import org.jspecify.annotations.NullMarked;
