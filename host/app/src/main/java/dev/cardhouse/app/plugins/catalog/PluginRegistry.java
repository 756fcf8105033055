package dev.cardhouse.app.plugins.catalog;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.catalog.PluginStatus.State;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The plugins in the folders, and which of them should give the games. It runs no plugin code. */
final class PluginRegistry {
    /** How long an archive that is not whole may stay unchanged before it counts as broken. */
    private static final Duration COPY_PAUSE = Duration.ofSeconds(3);

    /** A folder gives no sign of being whole, except that it has stopped changing. */
    private static final Duration FOLDER_PAUSE = Duration.ofMillis(900);

    private final Map<Path, PluginEntry> entries = new LinkedHashMap<>();
    private final Map<Path, PluginEntry> arriving = new LinkedHashMap<>();
    private Set<String> disabled = Set.of();

    /**
     * Brings the registry in line with the folders.
     *
     * @param awaitCopies whether a plugin that is not whole is waited for, while the one that it overwrites carries on
     * @return the entries that have gone or been replaced
     */
    Collection<PluginEntry> update(List<PluginFile> files, Set<String> disabledIds, boolean awaitCopies) {
        disabled = disabledIds;
        Map<Path, PluginEntry> before = new HashMap<>(entries);
        Map<Path, PluginEntry> awaited = new HashMap<>(arriving);
        entries.clear();
        arriving.clear();
        for (PluginFile file : files) {
            PluginEntry old = before.get(file.path());
            PluginEntry entry = isOf(old, file) ? old : awaited.get(file.path());
            if (entry == null || !isOf(entry, file)) {
                entry = new PluginEntry(file);
            }
            if (awaitCopies && mayBeArriving(entry)) {
                arriving.put(file.path(), entry);
                entry = old != null && !old.id().isEmpty() ? old : null;
            }
            if (entry != null) {
                entries.put(file.path(), entry);
                before.remove(file.path(), entry);
            }
        }
        return before.values();
    }

    private static boolean isOf(@Nullable PluginEntry entry, PluginFile file) {
        return entry != null && entry.file.stamp().equals(file.stamp());
    }

    private static boolean mayBeArriving(PluginEntry entry) {
        long age = System.nanoTime() - entry.firstSeen;
        if (entry.file.isFolder()) {
            return age < FOLDER_PAUSE.toNanos();
        }
        return age < COPY_PAUSE.toNanos()
                && entry.failures.values().stream().anyMatch(problem -> problem.kind() == Cause.INCOMPLETE);
    }

    Optional<PluginEntry> drop(Path path) {
        return Optional.ofNullable(entries.remove(path));
    }

    boolean awaitsCopies() {
        return !arriving.isEmpty();
    }

    Collection<PluginEntry> entries() {
        return entries.values();
    }

    /**
     * For each enabled plugin, the best of its files that pass the test. Bundled plugins come first and those
     * that give way last, and otherwise ids are in order. That is also who gets a game id that two plugins claim.
     */
    private List<PluginEntry> best(Predicate<PluginEntry> test) {
        Map<String, PluginEntry> byId = new TreeMap<>();
        Set<String> bundled = new HashSet<>();
        for (PluginEntry entry : entries.values()) {
            if (entry.file.bundled()) {
                bundled.add(entry.id());
            }
            if (!entry.failed && !disabled.contains(entry.id()) && test.test(entry)) {
                byId.merge(entry.id(), entry, (one, other) -> other.outranks(one) ? other : one);
            }
        }
        List<PluginEntry> ordered = new ArrayList<>(byId.values());
        ordered.sort(Comparator.comparing((PluginEntry entry) -> entry.metadata.givesWay())
                .thenComparing(entry -> !bundled.contains(entry.id())));
        return ordered;
    }

    /** The file that each plugin should be loaded from: its newest that has not failed. */
    List<PluginEntry> chosen() {
        return best(entry -> true);
    }

    /** The file that each plugin is loaded from. An older one carries on until a newer one has loaded. */
    List<PluginEntry> serving() {
        return best(entry -> !entry.games.isEmpty());
    }

    /** The entry that gives each game, by the game's id. */
    Map<String, PluginEntry> providers() {
        Map<String, PluginEntry> providers = new LinkedHashMap<>();
        serving().forEach(entry -> entry.games.values().forEach(game -> providers.putIfAbsent(game.id(), entry)));
        return providers;
    }

    Catalog catalog() {
        Map<String, CompiledGame> games = new HashMap<>();
        serving().forEach(entry -> entry.games.values().forEach(game -> games.putIfAbsent(game.id(), game)));
        return new Catalog(List.copyOf(games.values()));
    }

    /** @param lastGames gives the names of the games that a plugin had when it was last loaded */
    List<PluginStatus> statuses(Function<String, List<String>> lastGames) {
        Map<String, PluginEntry> chosen = new HashMap<>();
        chosen().forEach(entry -> chosen.put(entry.id(), entry));
        Map<String, PluginEntry> providers = providers();
        Map<Path, PluginStatus> statuses = new LinkedHashMap<>();
        entries.forEach((path, entry) -> statuses.put(
                path,
                entry.games.isEmpty() || disabled.contains(entry.id())
                        ? idleStatus(entry, chosen.getOrDefault(entry.id(), entry), lastGames.apply(entry.id()))
                        : loadedStatus(entry, providers)));
        arriving.forEach(
                (path, entry) -> statuses.putIfAbsent(path, entry.status(State.ARRIVING, List.of(), List.of())));
        return List.copyOf(statuses.values());
    }

    private PluginStatus idleStatus(PluginEntry entry, PluginEntry chosen, List<String> names) {
        if (disabled.contains(entry.id())) {
            return entry.status(State.DISABLED, names, List.of());
        } else if (entry.failed) {
            return entry.status(State.FAILED, names, entry.problems());
        } else if (chosen.equals(entry)) {
            return entry.status(State.LOADING, names, List.of());
        }
        Cause cause = chosen.file.bundled() ? Cause.OUTRANKED_BY_BUNDLED : Cause.OUTRANKED_BY_OWN;
        PluginProblem problem =
                cause.with(entry.metadata.version(), entry.id(), chosen.metadata.version(), chosen.file.name());
        return entry.status(State.SUPERSEDED, names, List.of(problem));
    }

    private static PluginStatus loadedStatus(PluginEntry entry, Map<String, PluginEntry> providers) {
        List<String> given = new ArrayList<>();
        List<PluginProblem> problems = new ArrayList<>(entry.problems());
        for (CompiledGame game : entry.games.values()) {
            PluginEntry provider = providers.getOrDefault(game.id(), entry);
            if (provider.equals(entry)) {
                given.add(game.info().name());
            } else if (!entry.metadata.givesWay()) {
                Cause cause = provider.file.bundled() ? Cause.ID_TAKEN_BY_BUNDLED : Cause.ID_TAKEN_BY_OWN;
                problems.add(cause.with(game.id(), provider.file.name()));
            }
        }
        entry.stopProblem.ifPresent(problems::add);
        State state = entry.failures.isEmpty() ? State.READY : State.PARTLY_READY;
        return entry.status(given.isEmpty() ? State.SUPERSEDED : state, given, problems);
    }
}
