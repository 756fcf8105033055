package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.compile.CompiledGame;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the game for the first window while loading as few jars as it can. */
final class FirstGame {
    /** A second for a changed jar that probably has the game. */
    private static final int A_WHILE = 20;

    /** With no hint at all, this many plugins are compared for their place in the menu. */
    private static final int COMPARED = 8;

    private final Loader loader;
    private final GameIndex index;

    FirstGame(Loader loader, GameIndex index) {
        this.loader = loader;
        this.index = index;
    }

    Optional<CompiledGame> find(@Nullable String gameId) {
        Optional<CompiledGame> game = Optional.empty();
        if (gameId != null) {
            game = likely(gameId);
            if (game.isEmpty()) {
                game = seek(gameId, slot -> !index.knows(slot), Loader.BRIEFLY);
            }
        }
        if (game.isEmpty() && index.firstGame().isPresent()) {
            game = likely(index.firstGame().get());
        }
        return game.isPresent() ? game : firstInMenu();
    }

    private Optional<CompiledGame> likely(String gameId) {
        Optional<CompiledGame> game =
                seek(gameId, slot -> index.gave(slot, gameId) && index.knows(slot), Loader.TO_THE_END);
        return game.isPresent()
                ? game
                : seek(gameId, slot -> index.gave(slot, gameId) || slot.id().equals(gameId), A_WHILE);
    }

    private Optional<CompiledGame> seek(String gameId, Predicate<Slot> among, int patience) {
        Optional<CompiledGame> game = loader.roster().catalog().find(gameId);
        while (game.isEmpty() && loader.loadNext(among, patience)) {
            game = loader.roster().catalog().find(gameId);
        }
        return game;
    }

    private Optional<CompiledGame> firstInMenu() {
        Predicate<Slot> marked = slot -> slot.descriptor != null && slot.descriptor.opensFirst();
        boolean more = true;
        while (more && loader.roster().serving().stream().noneMatch(marked)) {
            more = loader.loadNext(marked, Loader.BRIEFLY)
                    || (loader.roster().serving().size() < COMPARED && loader.loadNext(slot -> true, Loader.BRIEFLY));
        }
        return loader.roster().catalog().games().stream().findFirst();
    }
}
