/** Which plugins there are, which of them give the games, and when each is loaded. */
@NullMarked
package dev.cardhouse.app.plugins.catalog;

import org.jspecify.annotations.NullMarked;
