package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.archive.PluginMetadata;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import java.util.List;

/**
 * One plugin in a plugins folder, as the player should see it.
 *
 * @param games the names of the games that it gives; or, if it is not in use, that it was last seen to give
 * @param problems why it, or one of its games, is not in use; or a blemish that stops nothing
 */
public record PluginStatus(
        PluginFile file, PluginMetadata metadata, List<String> games, State state, List<PluginProblem> problems) {

    /** Where a plugin stands. */
    public enum State {
        /** It is still being copied. */
        ARRIVING,
        LOADING,
        READY,
        /** Some of its games failed, and the others play. */
        PARTLY_READY,
        DISABLED,
        /** Another file has its plugin id, or all its game ids, and is used instead. */
        SUPERSEDED,
        FAILED
    }

    public String id() {
        return metadata.id();
    }

    public boolean isInUse() {
        return state == State.READY || state == State.PARTLY_READY;
    }

    public boolean hasFailure() {
        return state == State.FAILED || state == State.PARTLY_READY;
    }

    /** What the player would call it: its only game, or else its id, or else its file. */
    public String title() {
        if (games.size() == 1 && state != State.PARTLY_READY) {
            return games.get(0);
        }
        return id().isEmpty() ? file.name() : id();
    }
}
