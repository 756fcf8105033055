/** Easier games, whose loss proves the real one lost. */
@NullMarked
package dev.cardhouse.engine.solve.bounds;

import org.jspecify.annotations.NullMarked;
