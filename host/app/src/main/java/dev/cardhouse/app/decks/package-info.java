/** The decks that a player drops into the decks folder: finding them, checking them and drawing their cards. */
@NullMarked
package dev.cardhouse.app.decks;

import org.jspecify.annotations.NullMarked;
