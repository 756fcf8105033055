/** A small text format for vector drawings, and its painter. {@link dev.cardhouse.themes.art.Drawings} describes it. */
@NullMarked
package dev.cardhouse.themes.art;

import org.jspecify.annotations.NullMarked;
