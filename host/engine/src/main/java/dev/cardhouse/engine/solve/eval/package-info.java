/** How near a win a position seems, and how positions are told apart. */
@NullMarked
package dev.cardhouse.engine.solve.eval;

import org.jspecify.annotations.NullMarked;
