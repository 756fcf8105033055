/** What a newcomer is told: the steps of a tour, and why a hint is worth playing. */
@NullMarked
package dev.cardhouse.engine.teaching;

import org.jspecify.annotations.NullMarked;
