/** The solver and its hints on the bundled games. */
@NullMarked
package dev.cardhouse.dist.solver;

import org.jspecify.annotations.NullMarked;
