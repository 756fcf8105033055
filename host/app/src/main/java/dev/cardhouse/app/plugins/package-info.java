/** Finds, loads, watches and unloads plugin jars, so that a bad one costs only itself. */
@NullMarked
package dev.cardhouse.app.plugins;

import org.jspecify.annotations.NullMarked;
