/** What the player can ask for, and the menus, toolbar and keys that offer it. */
@NullMarked
package dev.cardhouse.app.window.commands;

import org.jspecify.annotations.NullMarked;
