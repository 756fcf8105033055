/** Finds, loads, follows and unloads plugins, so that a bad one costs only itself. */
@NullMarked
package dev.cardhouse.app.plugins;

import org.jspecify.annotations.NullMarked;
