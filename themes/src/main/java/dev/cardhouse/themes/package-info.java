/** How Cardhouse looks: decks, table surfaces, window themes and icons, each painted from resource files. */
@NullMarked
package dev.cardhouse.themes;

import org.jspecify.annotations.NullMarked;
