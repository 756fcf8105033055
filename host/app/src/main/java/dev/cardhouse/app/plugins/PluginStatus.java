package dev.cardhouse.app.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One file in a plugins folder, as the player should see it. Text that its manifest does not give is empty.
 *
 * @param bundled whether it is in the installation's folder rather than the player's
 * @param games the names of the games that it gives; or, if it is not in use, that it was last seen to give
 * @param problem why it is not in use; a plugin that is in use may have a lesser one
 */
public record PluginStatus(
        Path jar,
        boolean bundled,
        String id,
        String version,
        String author,
        String description,
        List<String> games,
        State state,
        Optional<Problem> problem) {

    /** Where a file stands. */
    public enum State {
        /** It is still being copied. */
        ARRIVING,
        LOADING,
        READY,
        DISABLED,
        /** Another jar has its plugin id, or all its game ids, and is used instead. */
        SUPERSEDED,
        FAILED
    }

    PluginStatus withGames(List<String> names) {
        return new PluginStatus(jar, bundled, id, version, author, description, names, state, problem);
    }

    public String fileName() {
        return Problem.line(String.valueOf(jar.getFileName()), 255);
    }

    /** What the player would call it: its only game, or else its id, or else its file. */
    public String title() {
        if (games.size() == 1) {
            return games.get(0);
        }
        return id.isEmpty() ? fileName() : id;
    }
}
