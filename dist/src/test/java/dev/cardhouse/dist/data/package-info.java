/** The command line and the data folder, from end to end. */
@NullMarked
package dev.cardhouse.dist.data;

import org.jspecify.annotations.NullMarked;
