/** What a game's rules imply for a search: the part that each pile plays, and which prunings are sound. */
@NullMarked
package dev.cardhouse.engine.solve.analysis;

import org.jspecify.annotations.NullMarked;
