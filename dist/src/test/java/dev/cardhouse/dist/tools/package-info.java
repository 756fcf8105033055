/** Programs that the build and its developers run. None is shipped. */
@NullMarked
package dev.cardhouse.dist.tools;

import org.jspecify.annotations.NullMarked;
