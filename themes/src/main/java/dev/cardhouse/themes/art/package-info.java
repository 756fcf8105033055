/** Our own drawings: SVG files, and what the build renders of them so that a start need not read any. */
@NullMarked
package dev.cardhouse.themes.art;

import org.jspecify.annotations.NullMarked;
