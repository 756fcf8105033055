package dev.cardhouse.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The statistics file: one line for each finished sitting, oldest first. No totals are stored, so there are none to
 * drift, and booking a sitting twice changes nothing. For the writer thread.
 */
final class Ledger {
    static final String FILE = "statistics.csv";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 16 << 20;
    private static final String TITLE = "# Cardhouse statistics, format ";
    private static final Pattern FIRST_LINE = Pattern.compile(TITLE + "(\\d{1,9})[ ,]*");

    private final Disk disk;
    private final Path file;
    private final Map<String, Result> thisRun = new LinkedHashMap<>();
    private boolean unsaved;

    Ledger(Disk disk) {
        this.disk = disk;
        file = disk.data().root().resolve(FILE);
    }

    void book(Result result) {
        if (enter(thisRun, result)) {
            unsaved = true;
            flush();
        }
    }

    /**
     * A sitting's first result stands, with one exception. A crash between giving a game up and dealing the next brings
     * the old one back, and if that is then won, the win takes the place of the loss.
     */
    private static boolean enter(Map<String, Result> results, Result result) {
        Result earlier = results.get(result.id());
        if (earlier != null && (earlier.won() || !result.won())) {
            return false;
        }
        results.remove(result.id());
        results.put(result.id(), result);
        return true;
    }

    void flush() {
        if (!unsaved) {
            return;
        }
        try (Claim claim = Claim.waitFor(disk.data(), file)) {
            Optional<Map<String, Result>> stored = read();
            if (stored.isPresent()) {
                thisRun.values().forEach(result -> enter(stored.get(), result));
                write(stored.get());
            }
            unsaved = false;
        } catch (IOException e) {
            disk.cannotWrite(e);
        }
    }

    /** Every copy's results, and any of this run's that could not be written. */
    List<Result> results() {
        Map<String, Result> results = new LinkedHashMap<>();
        try (Claim claim = Claim.waitFor(disk.data(), file)) {
            read().ifPresent(results::putAll);
        } catch (IOException e) {
            disk.tell("The statistics could not be read from " + file + ": " + Failures.reason(e) + ".");
        }
        thisRun.values().forEach(result -> enter(results, result));
        return List.copyOf(results.values());
    }

    /** Nothing if the file belongs to a newer version. Of a damaged one, every sound line is saved. */
    private Optional<Map<String, Result>> read() throws IOException {
        Map<String, Result> results = new LinkedHashMap<>();
        if (!Files.exists(file)) {
            return Optional.of(results);
        }
        Optional<String> text = Disk.read(file, MOST_BYTES);
        List<String> lines = new ArrayList<>(text.orElse("").lines().filter(line -> !line.isBlank()).toList());
        Matcher first = FIRST_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
        boolean titled = first.matches();
        if (titled && Integer.parseInt(first.group(1)) > VERSION) {
            disk.tell("Your statistics were written by a newer Cardhouse, so " + file
                    + " is left as it is. The games you finish now are counted only until you quit.");
            return Optional.empty();
        }
        boolean damaged = !titled;
        for (String line : lines.subList(titled ? 1 : 0, lines.size())) {
            Optional<Result> result = Result.parse(line.strip());
            result.ifPresent(sound -> enter(results, sound));
            damaged |= result.isEmpty() && !line.strip().equals(Result.COLUMNS);
        }
        if (damaged) {
            // Copied, not moved: a crash before the rewrite must not leave no statistics at all.
            Path kept = text.isPresent() ? disk.copyAside(file) : disk.setAside(file);
            write(results);
            disk.tell("The statistics file was damaged. It is kept as " + kept + ", and every result that could"
                    + " still be read (" + results.size() + ") was carried over.");
        }
        return Optional.of(results);
    }

    private void write(Map<String, Result> results) throws IOException {
        StringBuilder text = new StringBuilder(TITLE + VERSION + "\n" + Result.COLUMNS + "\n");
        results.values().forEach(result -> text.append(result.toLine()).append('\n'));
        Disk.replace(file, text.toString());
    }
}
