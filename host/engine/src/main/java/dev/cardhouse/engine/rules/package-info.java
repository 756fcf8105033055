/** Compiled rules: the one place that says which moves are legal and what they do. */
@NullMarked
package dev.cardhouse.engine.rules;

import org.jspecify.annotations.NullMarked;
