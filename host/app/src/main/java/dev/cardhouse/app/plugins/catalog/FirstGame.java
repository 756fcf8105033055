package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.load.GameSelection;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the game for the first window while opening as few plugins, and compiling as few games, as it can. */
record FirstGame(LoadScheduler scheduler, PluginRegistry registry, GameIndex index) {
    /** A second for a changed plugin that probably has the game. */
    private static final int A_WHILE = 20;

    /** With no hint at all, this many plugins are compared for their place in the menu. */
    private static final int COMPARED = 8;

    Optional<CompiledGame> find(@Nullable String gameId) {
        return Optional.ofNullable(gameId)
                .flatMap(id -> likely(id)
                        .or(() ->
                                seek(id, entry -> !index.knows(entry) || index.gave(entry, id), LoadScheduler.BRIEFLY)))
                .or(() -> index.firstGame().flatMap(this::likely))
                .or(this::firstInMenu);
    }

    private Optional<CompiledGame> likely(String id) {
        boolean newcomers = registry.chosen().stream().anyMatch(entry -> !entry.file.bundled() && !index.knows(entry));
        // A plugin that gives way may have lost the id since.
        Predicate<PluginEntry> gave = entry -> index.gave(entry, id) && !(newcomers && entry.metadata.givesWay());
        return seek(id, gave.and(index::knows), LoadScheduler.TO_THE_END)
                .or(() -> seek(id, gave.or(entry -> entry.id().equals(id)), A_WHILE));
    }

    private Optional<CompiledGame> seek(String id, Predicate<PluginEntry> among, int patience) {
        Optional<CompiledGame> game = registry.catalog().find(id);
        while (game.isEmpty() && scheduler.loadNext(among, GameSelection.byId(id, index.classOf(id)), patience)) {
            game = registry.catalog().find(id);
        }
        return game;
    }

    private Optional<CompiledGame> firstInMenu() {
        Predicate<PluginEntry> marked = entry -> entry.metadata.opensFirst();
        boolean more = true;
        while (more && registry.serving().stream().noneMatch(marked)) {
            more = loadNext(marked) || (registry.serving().size() < COMPARED && loadNext(entry -> true));
        }
        return registry.catalog().games().stream().findFirst();
    }

    private boolean loadNext(Predicate<PluginEntry> among) {
        return scheduler.loadNext(among, GameSelection.FIRST_IN_MENU, LoadScheduler.BRIEFLY);
    }
}
