/** The edges of the search: legal moves, and the short sequences that are tried as one. */
@NullMarked
package dev.cardhouse.engine.solve.moves;

import org.jspecify.annotations.NullMarked;
