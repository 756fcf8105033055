/** The Swing component that joins geometry, motion, painting and input. */
@NullMarked
package dev.cardhouse.app.window.table;

import org.jspecify.annotations.NullMarked;
