/** Where the app starts. */
@NullMarked
package dev.cardhouse.app;

import org.jspecify.annotations.NullMarked;
