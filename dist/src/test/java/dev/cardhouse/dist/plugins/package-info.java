/** The plugin folders, tried with real jars. */
@NullMarked
package dev.cardhouse.dist.plugins;

import org.jspecify.annotations.NullMarked;
