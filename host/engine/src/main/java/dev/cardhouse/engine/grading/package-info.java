/** Sorts the winnable deals of any game into easy, medium and hard. */
@NullMarked
package dev.cardhouse.engine.grading;

import org.jspecify.annotations.NullMarked;
