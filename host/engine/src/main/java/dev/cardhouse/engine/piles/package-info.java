/** What each pile is: its name, its place, its deal, and the cards that it takes and gives. */
@NullMarked
package dev.cardhouse.engine.piles;

import org.jspecify.annotations.NullMarked;
