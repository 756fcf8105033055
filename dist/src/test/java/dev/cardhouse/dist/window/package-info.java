/** The window, worked by mouse and keyboard on the built plugin jars. */
package dev.cardhouse.dist.window;
