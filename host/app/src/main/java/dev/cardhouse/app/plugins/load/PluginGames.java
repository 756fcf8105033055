package dev.cardhouse.app.plugins.load;

import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Compiles a plugin's games as they are asked for, each apart, so that a faulty one costs only itself. Not thread-safe. */
public final class PluginGames {
    private static final Comparator<GameInfo> MENU_ORDER = Comparator.comparingInt((GameInfo info) -> info.menuOrder())
            .thenComparing(info -> info.name(), String.CASE_INSENSITIVE_ORDER)
            .thenComparing(GameInfo::id);

    /** What came of some of the games, by the names of their classes. */
    public record Batch(Map<String, CompiledGame> games, Map<String, PluginProblem> failures) {
        public Batch() {
            this(new TreeMap<>(), new TreeMap<>());
        }
    }

    private record Described(Game game, GameInfo info) {}

    private final OpenPlugin plugin;
    private final Set<String> pending;
    private final Map<String, Described> described = new HashMap<>();
    private final Set<String> compiledIds = new HashSet<>();

    /** @param leftOut classes whose code is not to run */
    public PluginGames(OpenPlugin plugin, Set<String> leftOut) throws PluginException {
        this.plugin = plugin;
        pending = plugin.extensions();
        if (pending.isEmpty()) {
            throw Cause.NO_INDEX.exception();
        }
        pending.removeAll(leftOut);
    }

    public OpenPlugin plugin() {
        return plugin;
    }

    /** The plugin's own object for a class that has been compiled. */
    public Game game(String className) {
        return Objects.requireNonNull(described.get(className)).game();
    }

    /** Whether compiling could give more of this selection. */
    public boolean lacks(GameSelection wanted) {
        if (wanted.kind() != GameSelection.Kind.ALL && compiledIds.stream().anyMatch(wanted::includes)) {
            return false;
        }
        return pending.stream()
                .map(described::get)
                .anyMatch(game -> game == null || wanted.includes(game.info().id()));
    }

    /** Adds what comes of each game to the batch. It throws only if the plugin as a whole does not start. */
    public void compile(GameSelection wanted, Watchdog watchdog, Batch batch) throws PluginException {
        if (lacks(wanted)) {
            plugin.start(watchdog);
        }
        List<String> order = new ArrayList<>(pending);
        if (wanted.kind() == GameSelection.Kind.FIRST_IN_MENU) {
            order.removeIf(name -> describe(name, watchdog, batch).isEmpty());
            order.sort(Comparator.comparing(
                    name -> Objects.requireNonNull(described.get(name)).info(), MENU_ORDER));
        } else if (order.remove(wanted.likelyClass())) {
            order.add(0, wanted.likelyClass());
        }
        for (String name : order) {
            Optional<Described> game = lacks(wanted) ? describe(name, watchdog, batch) : Optional.empty();
            if (game.isPresent() && wanted.includes(game.get().info().id())) {
                compile(name, game.get(), watchdog, batch);
            }
        }
    }

    private Optional<Described> describe(String name, Watchdog watchdog, Batch batch) {
        try {
            if (!described.containsKey(name)) {
                watchdog.run(plugin.loader(), Watchdog.PATIENCE, () -> describe(name))
                        .ifPresent(game -> described.put(name, game));
            }
        } catch (PluginException e) {
            batch.failures().put(name, e.problem().inGame(name));
        }
        if (!described.containsKey(name)) {
            pending.remove(name);
        }
        return Optional.ofNullable(described.get(name));
    }

    private Optional<Described> describe(String name) throws PluginException, ReflectiveOperationException {
        return plugin.instantiate(name)
                .map(game -> new Described(game, Objects.requireNonNull(game.info(), "info() must not return null")));
    }

    private void compile(String name, Described game, Watchdog watchdog, Batch batch) {
        pending.remove(name);
        try {
            CompiledGame compiled =
                    watchdog.run(plugin.loader(), Watchdog.PATIENCE, () -> CompiledGame.of(game.game()));
            if (!compiledIds.add(compiled.id())) {
                throw Cause.SAME_ID.exception(compiled.id());
            }
            batch.games().put(name, compiled);
        } catch (PluginException e) {
            batch.failures().put(name, e.problem().inGame(game.info().name()));
        }
    }
}
