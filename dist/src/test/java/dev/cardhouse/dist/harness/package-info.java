/** What end-to-end tests stand on: the built tree, child processes and a screen. */
@NullMarked
package dev.cardhouse.dist.harness;

import org.jspecify.annotations.NullMarked;
