/** The deal of the day, and the calendar of those won. */
@NullMarked
package dev.cardhouse.app.daily;

import org.jspecify.annotations.NullMarked;
