/** Best-first search with its tables, and the shortening of the line that it finds. */
@NullMarked
package dev.cardhouse.engine.solve.search;

import org.jspecify.annotations.NullMarked;
