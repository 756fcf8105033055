package dev.cardhouse.app.plugins;

import dev.cardhouse.app.plugins.PluginStatus.State;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The files in the plugins folders, and which of them should give the games. It runs no plugin code. */
final class Roster {
    /** How long a jar that is not whole may stay unchanged before it counts as broken. */
    private static final Duration COPY_PAUSE = Duration.ofSeconds(3);

    private final Map<Path, Slot> slots = new LinkedHashMap<>();
    private final Map<Path, Slot> arriving = new LinkedHashMap<>();
    private Set<String> disabled = Set.of();

    /**
     * Brings the roster in line with the folders.
     *
     * @param awaitCopies whether a jar that is not whole is waited for, while the one that it overwrites carries on
     * @return the slots that have gone or been replaced
     */
    List<Slot> update(Collection<PluginFile> files, Set<String> disabledIds, boolean awaitCopies) {
        disabled = disabledIds;
        Map<Path, Slot> before = new HashMap<>(slots);
        Map<Path, Slot> awaited = new HashMap<>(arriving);
        slots.clear();
        arriving.clear();
        for (PluginFile file : files) {
            Slot old = before.get(file.path());
            Slot slot = isOf(old, file) ? old : awaited.get(file.path());
            if (slot == null || !isOf(slot, file)) {
                slot = Slot.read(file);
            }
            if (awaitCopies && mayBeArriving(slot)) {
                arriving.put(file.path(), slot);
                slot = old != null && old.descriptor != null ? old : null;
            }
            if (slot != null) {
                slots.put(file.path(), slot);
                before.remove(file.path(), slot);
            }
        }
        return new ArrayList<>(before.values());
    }

    private static boolean isOf(@Nullable Slot slot, PluginFile file) {
        return slot != null && slot.file.stamp().equals(file.stamp());
    }

    private static boolean mayBeArriving(Slot slot) {
        return slot.problem != null
                && slot.problem.equals(Descriptor.INCOMPLETE)
                && System.nanoTime() - slot.firstSeen < COPY_PAUSE.toNanos();
    }

    Optional<Slot> drop(Path jar) {
        return Optional.ofNullable(slots.remove(jar));
    }

    boolean awaitsCopies() {
        return !arriving.isEmpty();
    }

    Collection<Slot> slots() {
        return slots.values();
    }

    /**
     * For each enabled plugin, the best of its jars that pass the test. Bundled plugins come first, and then ids in
     * order, which is also who gets a game id that two plugins claim.
     */
    private List<Slot> best(Predicate<Slot> test) {
        Map<String, Slot> byId = new TreeMap<>();
        Set<String> bundled = new HashSet<>();
        for (Slot slot : slots.values()) {
            if (slot.file.bundled()) {
                bundled.add(slot.id());
            }
            if (slot.problem == null && !disabled.contains(slot.id()) && test.test(slot)) {
                Slot twin = byId.get(slot.id());
                if (twin == null || slot.outranks(twin)) {
                    byId.put(slot.id(), slot);
                }
            }
        }
        List<Slot> ordered = new ArrayList<>();
        List<Slot> added = new ArrayList<>();
        for (Slot slot : byId.values()) {
            (bundled.contains(slot.id()) ? ordered : added).add(slot);
        }
        ordered.addAll(added);
        return ordered;
    }

    /** The jar that each plugin should be loaded from: its newest that has not failed. */
    List<Slot> chosen() {
        return best(slot -> true);
    }

    /** The jar that each plugin is loaded from. An older one carries on until a newer one has loaded. */
    List<Slot> serving() {
        return best(slot -> slot.loaded != null);
    }

    /** The slot that gives each game, by the game's id. */
    Map<String, Slot> providers() {
        Map<String, Slot> providers = new LinkedHashMap<>();
        for (Slot slot : serving()) {
            for (CompiledGame game : slot.games()) {
                providers.putIfAbsent(game.id(), slot);
            }
        }
        return providers;
    }

    Catalog catalog() {
        Map<String, CompiledGame> games = new HashMap<>();
        for (Slot slot : serving()) {
            for (CompiledGame game : slot.games()) {
                games.putIfAbsent(game.id(), game);
            }
        }
        return new Catalog(List.copyOf(games.values()));
    }

    List<PluginStatus> statuses() {
        Map<String, Slot> chosen = new HashMap<>();
        chosen().forEach(slot -> chosen.put(slot.id(), slot));
        Map<String, Slot> providers = providers();
        Map<Path, PluginStatus> statuses = new LinkedHashMap<>();
        slots.forEach((path, slot) -> statuses.put(path, status(slot, chosen.get(slot.id()), providers)));
        arriving.forEach((path, slot) -> statuses.putIfAbsent(path, slot.status(State.ARRIVING, List.of(), null)));
        return List.copyOf(statuses.values());
    }

    private PluginStatus status(Slot slot, @Nullable Slot chosen, Map<String, Slot> providers) {
        if (disabled.contains(slot.id())) {
            return slot.status(State.DISABLED, List.of(), null);
        }
        if (slot.problem != null) {
            return slot.status(State.FAILED, List.of(), slot.problem);
        }
        if (slot.loaded != null) {
            return loadedStatus(slot, providers);
        }
        if (chosen == null || chosen.equals(slot)) {
            return slot.status(State.LOADING, List.of(), null);
        }
        String cause = "It is version " + slot.version() + " of " + slot.id() + ", and version " + chosen.version()
                + " in " + place(chosen) + " is used instead.";
        String remedy = slot.file.bundled() ? "To go back to this one, remove the other." : "You can remove this one.";
        return slot.status(State.SUPERSEDED, List.of(), new Problem(cause, remedy));
    }

    private static PluginStatus loadedStatus(Slot slot, Map<String, Slot> providers) {
        List<String> given = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        for (CompiledGame game : slot.games()) {
            Slot provider = providers.getOrDefault(game.id(), slot);
            if (provider.equals(slot)) {
                given.add(game.info().name());
            } else {
                lost.add("Its game id " + game.id() + " is taken by " + place(provider) + ".");
            }
        }
        Problem shown = lost.isEmpty()
                ? slot.remark
                : new Problem(String.join(" ", lost), "To play this one, disable the other plugin.");
        return slot.status(given.isEmpty() ? State.SUPERSEDED : State.READY, List.copyOf(given), shown);
    }

    private static String place(Slot slot) {
        return (slot.file.bundled() ? "the bundled " : "your ") + slot.file.name();
    }
}
