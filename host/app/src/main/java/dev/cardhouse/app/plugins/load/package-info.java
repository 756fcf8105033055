/** Opens one plugin and runs its code, which may throw anything or never return. */
@NullMarked
package dev.cardhouse.app.plugins.load;

import org.jspecify.annotations.NullMarked;
