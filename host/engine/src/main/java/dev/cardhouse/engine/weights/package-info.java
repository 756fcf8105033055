/** The numbers by which the solver judges a position, under the names that plugins know them by. */
@NullMarked
package dev.cardhouse.engine.weights;

import org.jspecify.annotations.NullMarked;
