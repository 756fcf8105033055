/** The Plugins dialog. */
@NullMarked
package dev.cardhouse.app.plugins.dialog;

import org.jspecify.annotations.NullMarked;
