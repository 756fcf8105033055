package dev.cardhouse.engine.rules;

import org.jspecify.annotations.Nullable;

/** A game's own code threw, or never returned, in play. Its rules can no longer be trusted to answer. */
public final class GameFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String gameId;

    GameFault(String gameId, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.gameId = gameId;
    }

    public String gameId() {
        return gameId;
    }
}
