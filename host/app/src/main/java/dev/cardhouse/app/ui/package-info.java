/** Small Swing parts that every dialog shares. */
@NullMarked
package dev.cardhouse.app.ui;

import org.jspecify.annotations.NullMarked;
