/** Text in and out: the message bundles, and the one place where bytes become text. */
@NullMarked
package dev.cardhouse.engine.text;

import org.jspecify.annotations.NullMarked;
