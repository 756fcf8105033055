/** One solver for every game: verdicts, hints, safe moves and dead ends, all derived from the compiled rules. */
@NullMarked
package dev.cardhouse.engine.solve;

import org.jspecify.annotations.NullMarked;
