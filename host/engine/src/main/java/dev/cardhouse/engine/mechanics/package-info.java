/** The rules that join piles. Each closed set of types says what a new goal, forced move or redeal must supply. */
@NullMarked
package dev.cardhouse.engine.mechanics;

import org.jspecify.annotations.NullMarked;
