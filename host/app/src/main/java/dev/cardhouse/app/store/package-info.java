/** What is kept between runs: games in progress, settings and results. */
@NullMarked
package dev.cardhouse.app.store;

import org.jspecify.annotations.NullMarked;
