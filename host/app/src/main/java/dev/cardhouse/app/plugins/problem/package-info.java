/** What can be wrong with a plugin, and what the player or its author can do about it. */
@NullMarked
package dev.cardhouse.app.plugins.problem;

import org.jspecify.annotations.NullMarked;
