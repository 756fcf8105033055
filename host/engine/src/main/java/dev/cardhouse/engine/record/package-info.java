/** The plain-text record of a game: written one way, and read however it was saved or typed. */
@NullMarked
package dev.cardhouse.engine.record;

import org.jspecify.annotations.NullMarked;
