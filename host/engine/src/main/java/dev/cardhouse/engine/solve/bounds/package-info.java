/** Proofs that a position is lost, from easier games than the real one. */
@NullMarked
package dev.cardhouse.engine.solve.bounds;

import org.jspecify.annotations.NullMarked;
