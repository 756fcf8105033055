/** What the bundled games promise beyond their moves, on their real jars. */
package dev.cardhouse.dist.games;
