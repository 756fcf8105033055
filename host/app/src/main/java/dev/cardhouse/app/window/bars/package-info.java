/** The strips and notices around the table. */
@NullMarked
package dev.cardhouse.app.window.bars;

import org.jspecify.annotations.NullMarked;
