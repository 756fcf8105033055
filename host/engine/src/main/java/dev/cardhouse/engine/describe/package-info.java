/** Puts rules, refusals and moves into plain words. */
@NullMarked
package dev.cardhouse.engine.describe;

import org.jspecify.annotations.NullMarked;
