/** Takes a plugin's description, rejects one that cannot work, and compiles the rest. */
@NullMarked
package dev.cardhouse.engine.compile;

import org.jspecify.annotations.NullMarked;
