package dev.cardhouse.app.window.games;

import dev.cardhouse.engine.compile.Catalog;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Tells the player of saves whose plugin is missing: once, and not at every launch. */
final class WaitingSaves {
    private static final String TOLD = "waiting-saves";

    private WaitingSaves() {}

    @SuppressWarnings("FutureReturnValueIgnored") // The store reports its own failures.
    static void mention(AppServices services, Catalog games, Consumer<String> warn) {
        services.store()
                .savedGameIds()
                .thenAcceptAsync(
                        saved -> {
                            List<String> waiting = saved.stream()
                                    .filter(id -> games.find(id).isEmpty())
                                    .sorted()
                                    .toList();
                            List<String> told = List.of(
                                    services.store().settings().get(TOLD, "").split(" ", -1));
                            if (!told.containsAll(waiting)) {
                                warn.accept(sentence(waiting));
                            }
                            if (!waiting.isEmpty() || !told.get(0).isEmpty()) {
                                services.store().settings().put(TOLD, String.join(" ", waiting));
                            }
                        },
                        SwingUtilities::invokeLater);
    }

    private static String sentence(List<String> ids) {
        return ids.size() == 1
                ? "The plugin for your saved game of " + ids.get(0)
                        + " is missing. The save is kept for when it is back."
                : "The plugins for your saved games of " + String.join(", ", ids)
                        + " are missing. The saves are kept for when they are back.";
    }
}
