/** The translations, and what must stay the same in every language. */
@NullMarked
package dev.cardhouse.dist.languages;

import org.jspecify.annotations.NullMarked;
