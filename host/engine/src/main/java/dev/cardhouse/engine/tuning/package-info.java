/** Playing many deals: to survey a game, or to learn its weights. */
@NullMarked
package dev.cardhouse.engine.tuning;

import org.jspecify.annotations.NullMarked;
