/** Plugins as they lie on the disk: a jar, a zip or a folder. Nothing here runs their code. */
@NullMarked
package dev.cardhouse.app.plugins.archive;

import org.jspecify.annotations.NullMarked;
