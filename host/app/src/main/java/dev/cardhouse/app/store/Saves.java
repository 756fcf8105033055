package dev.cardhouse.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.record.GameRecord;
import dev.cardhouse.engine.record.RecordException;
import dev.cardhouse.engine.record.RecordReader;
import dev.cardhouse.engine.rules.GameFault;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The games in progress. Each running copy claims a file of its own for each game that it plays: {@code ID.cardhouse},
 * or {@code ID.2.cardhouse} and so on if that is taken. For the writer thread.
 */
final class Saves implements AutoCloseable {
    private static final String EXTENSION = ".cardhouse";
    private static final Pattern NAME = Pattern.compile("([a-z0-9-]+)(?:\\.\\d+)?\\.cardhouse");

    private final Disk disk;
    private final Map<String, SaveFile> slots = new HashMap<>();

    private record Found(String gameId, Path file, long modified) {}

    Saves(Disk disk) {
        this.disk = disk;
    }

    /** The most recently played first. */
    List<String> gameIds() {
        return list().stream().map(Found::gameId).distinct().toList();
    }

    Optional<Sitting> resume(CompiledGame game) {
        SaveFile own = slots.get(game.id());
        if (own != null && own.sitting().isPresent()) {
            return underTodaysRules(own, own.sitting().get(), game);
        }
        List<SaveFile> playable = new ArrayList<>();
        for (Found found : list()) {
            if (found.gameId().equals(game.id())) {
                SaveFile.claim(disk, found.file()).filter(slot -> load(slot, game)).ifPresent(playable::add);
            }
        }
        if (playable.isEmpty()) {
            return Optional.empty();
        }
        // A game under way comes before a newer deal that nobody has touched.
        playable.sort(Comparator.comparing(slot -> !slot.sitting().orElseThrow().isWorthKeeping()));
        if (own != null) {
            own.close();
        }
        slots.put(game.id(), playable.get(0));
        playable.subList(1, playable.size()).forEach(this::retire);
        return playable.get(0).sitting();
    }

    // The plugin may have been replaced since this run saved the game.
    private Optional<Sitting> underTodaysRules(SaveFile slot, Sitting sitting, CompiledGame game) {
        if (game.variants().contains(sitting.play().rules())) {
            return Optional.of(sitting);
        }
        try {
            Optional<Sitting> replayed =
                    Sitting.of(read(new ByteArrayInputStream(sitting.toRecord().getBytes(UTF_8)), game));
            replayed.ifPresent(slot::holds);
            return replayed;
        } catch (RecordException e) {
            keepAndTell(sitting, noLongerReplays(game, e));
            slot.put(null);
        } catch (IOException e) {
            throw new AssertionError("Memory cannot fail to be read", e);
        }
        return Optional.empty();
    }

    /** Fills the slot from its file, or else gives the slot up. */
    private boolean load(SaveFile slot, CompiledGame game) {
        Path file = slot.file();
        String yours = "Your saved game of " + game.info().name();
        try {
            GameRecord record = read(file, game);
            Optional<Sitting> sitting = Sitting.of(record);
            if (sitting.isEmpty()) {
                disk.tell(yours + " was incomplete, and goes on from what could be read. The file is kept as "
                        + disk.copyAside(file) + ".");
                slot.put(Sitting.opened(record.play()));
            }
            sitting.ifPresent(slot::holds);
            return true;
        } catch (RecordException e) {
            switch (e.kind()) {
                case NEWER -> disk.tell(yours + " was written by a newer Cardhouse, so " + file + " is left as it is.");
                case AGAINST_RULES -> moveAndTell(file, noLongerReplays(game, e));
                default -> moveAndTell(file, yours + " is damaged (line " + e.line() + ": " + cause(e) + ").");
            }
        } catch (GameFault e) {
            // The plugin is at fault, and the save waits for it to be mended.
            slot.close();
            throw e;
        } catch (IOException e) {
            disk.tell(yours + " could not be loaded (" + Failures.reason(e) + "), so " + file + " is left as it is.");
        }
        slot.close();
        return false;
    }

    private static GameRecord read(Path file, CompiledGame game) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, game);
        }
    }

    private static GameRecord read(InputStream in, CompiledGame game) throws IOException {
        return new RecordReader(in, new Catalog(List.of(game))).only();
    }

    private static String noLongerReplays(CompiledGame game, RuntimeException why) {
        return "Your saved game of " + game.info().name() + " no longer replays: the game's rules have changed, or"
                + " the file has (" + cause(why) + ").";
    }

    private static String cause(RuntimeException why) {
        return String.valueOf(why.getMessage()).replaceFirst("\\.$", "");
    }

    private void moveAndTell(Path file, String what) {
        try {
            disk.tell(what + " It is kept as " + disk.setAside(file) + ".");
        } catch (IOException e) {
            disk.tell(what + " It is left as " + file + ".");
        }
    }

    // Left by a second window. It would never come up again by itself, so the player is told where it is.
    private void retire(SaveFile slot) {
        Sitting other = slot.sitting().orElseThrow();
        if (other.isWorthKeeping()) {
            moveAndTell(slot.file(), "Another game of " + name(other) + " was in progress, in a second window.");
        } else {
            slot.put(null);
        }
        slot.close();
    }

    void save(Sitting sitting) {
        SaveFile slot = slots.computeIfAbsent(sitting.gameId(), this::freeSlot);
        Optional<Sitting> displaced =
                slot.sitting().filter(held -> !held.id().equals(sitting.id()) && held.isWorthKeeping());
        if (displaced.isPresent()
                && !keepAndTell(displaced.get(), "Another game of " + name(sitting) + " was in progress.")) {
            slot = moveOn(slot, sitting.gameId());
        }
        slot.put(sitting);
    }

    /** Leaves a game that could not be set aside in the file where it is. */
    private SaveFile moveOn(SaveFile full, String gameId) {
        SaveFile next = freeSlot(gameId);
        full.close();
        slots.put(gameId, next);
        return next;
    }

    private boolean keepAndTell(Sitting sitting, String what) {
        try {
            disk.tell(what + " It is kept as " + keep(sitting) + ".");
            return true;
        } catch (IOException e) {
            disk.cannotWrite(e);
            return false;
        }
    }

    /** Writes the sitting to a new file among the kept ones. */
    Path keep(Sitting sitting) throws IOException {
        Path place = disk.placeAside(sitting.gameId() + EXTENSION);
        Disk.replace(place, sitting.toRecord());
        return place;
    }

    /** Empties the slot, if this sitting is the one in it. */
    void forget(Sitting sitting) {
        SaveFile slot = slots.get(sitting.gameId());
        if (slot != null
                && slot.sitting().filter(held -> held.id().equals(sitting.id())).isPresent()) {
            slot.put(null);
        }
    }

    // A file that this copy has not read is never written over.
    private SaveFile freeSlot(String gameId) {
        for (int number = 1; ; number++) {
            Path file = disk.data().saves().resolve(gameId + (number == 1 ? "" : "." + number) + EXTENSION);
            Optional<SaveFile> slot = SaveFile.claim(disk, file);
            if (slot.isPresent() && !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return slot.get();
            }
            slot.ifPresent(SaveFile::close);
        }
    }

    private List<Found> list() {
        File[] files = disk.data().saves().toFile().listFiles();
        List<Found> found = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            Matcher name = NAME.matcher(file.getName());
            if (name.matches() && file.isFile()) {
                found.add(new Found(name.group(1), file.toPath(), file.lastModified()));
            }
        }
        found.sort(Comparator.comparingLong(Found::modified).reversed().thenComparing(Found::file));
        return found;
    }

    private static String name(Sitting sitting) {
        return sitting.play().rules().info().name();
    }

    @Override
    public void close() {
        slots.values().forEach(SaveFile::close);
        slots.clear();
    }
}
