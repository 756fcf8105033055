/** What teaches a game on the table itself: its tour, the reason for a hint, and the rules beside play. */
@NullMarked
package dev.cardhouse.app.window.guide;

import org.jspecify.annotations.NullMarked;
