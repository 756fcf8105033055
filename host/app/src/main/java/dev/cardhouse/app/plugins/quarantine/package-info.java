/** Keeps out, from one start to the next, a plugin that hung or ended the process. */
@NullMarked
package dev.cardhouse.app.plugins.quarantine;

import org.jspecify.annotations.NullMarked;
