/** The rolling log in the data folder. */
@NullMarked
package dev.cardhouse.app.log;

import org.jspecify.annotations.NullMarked;
