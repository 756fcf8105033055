package dev.cardhouse.app.window;

import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;

/** What the window opens on. */
public sealed interface Opening {
    /** Where the player left off. */
    record Resume() implements Opening {}

    /** The same with the settings showing, which is where the language was just changed. */
    record AtSettings() implements Opening {}

    /** A game. Its save is resumed unless the options or the deal ask for something else. */
    record Game(String id, Map<String, String> options, OptionalLong deal) implements Opening {}

    /** A record in a file, or on standard input if the name is {@code -}. A bad one keeps the window shut. */
    record File(String name) implements Opening {}

    /** A record that was double-clicked. There is no terminal to complain on, so a bad one is reported in the window. */
    record Document(Path file) implements Opening {}
}
