/** The command line: one class for each command. */
@NullMarked
package dev.cardhouse.app.cli;

import org.jspecify.annotations.NullMarked;
