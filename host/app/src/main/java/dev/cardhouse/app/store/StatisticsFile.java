package dev.cardhouse.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The statistics file: one line for each finished sitting, oldest first. No totals are stored, so there are none to
 * drift, and booking a sitting twice changes nothing. For the writer thread.
 */
final class StatisticsFile {
    static final String FILE = "statistics.csv";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 16 << 20;
    private static final String TITLE = "# Cardhouse statistics, format ";
    private static final Pattern FIRST_LINE = Pattern.compile("# Cardhouse statistics, ?format (\\d{1,9})");

    private final Disk disk;
    private final Path file;
    private final Map<String, Result> thisRun = new LinkedHashMap<>();
    private boolean unsaved;
    private @Nullable Path damagedCopy;

    StatisticsFile(Disk disk) {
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
        try (WriteLock claim = WriteLock.waitFor(disk.data(), file)) {
            Map<String, Result> results = new LinkedHashMap<>();
            if (readInto(results)) {
                thisRun.values().forEach(result -> enter(results, result));
                write(results);
                unsaved = false;
            }
        } catch (IOException e) {
            disk.cannotWrite(e);
        }
    }

    /** Every copy's results, and any of this run's that could not be written. */
    List<Result> results() {
        Map<String, Result> results = new LinkedHashMap<>();
        try (WriteLock claim = WriteLock.waitFor(disk.data(), file)) {
            readInto(results);
        } catch (IOException e) {
            disk.tell("The statistics could not be read from " + file + ": " + Failures.reason(e) + ".");
        }
        thisRun.values().forEach(result -> enter(results, result));
        return List.copyOf(results.values());
    }

    /** Reads every sound line, and returns whether the file may be written over. */
    private boolean readInto(Map<String, Result> results) throws IOException {
        if (!Files.exists(file)) {
            return true;
        }
        Optional<String> text = Disk.read(file, MOST_BYTES);
        List<String> lines = text.orElse("")
                .lines()
                .map(StatisticsFile::tidy)
                .filter(line -> !line.isEmpty())
                .toList();
        Matcher first = FIRST_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
        boolean titled = first.matches();
        if (titled && Integer.parseInt(first.group(1)) > VERSION) {
            disk.tell("Your statistics were written by a newer Cardhouse, so " + file
                    + " is left as it is. The games you finish now are counted only until you quit.");
            return false;
        }
        boolean damaged = !titled;
        for (String line : lines.subList(titled ? 1 : 0, lines.size())) {
            Optional<Result> result = Result.parse(line);
            result.ifPresent(sound -> enter(results, sound));
            damaged |= result.isEmpty() && !line.equals(Result.COLUMNS);
        }
        return !damaged || repair(results, text.isPresent());
    }

    // A spreadsheet quotes cells, pads rows and picks its own separator. No cell of ours holds any of those marks.
    private static String tidy(String line) {
        String cells = line.replace("\"", "").replace(';', ',').replace('\t', ',');
        int end = cells.length();
        while (end > 0 && (cells.charAt(end - 1) == ',' || cells.charAt(end - 1) == ' ')) {
            end--;
        }
        return cells.substring(0, end).strip();
    }

    private boolean repair(Map<String, Result> sound, boolean wasRead) {
        try {
            // Copied, not moved: a crash before the rewrite must not leave no statistics at all.
            if (damagedCopy == null) {
                damagedCopy = wasRead ? disk.copyAside(file) : disk.setAside(file);
            }
            write(sound);
            disk.tell("The statistics file was damaged. It is kept as " + damagedCopy + ", and every result that"
                    + " could still be read (" + sound.size() + ") was carried over.");
            damagedCopy = null;
            return true;
        } catch (IOException e) {
            disk.cannotWrite(e);
            return false;
        }
    }

    private void write(Map<String, Result> results) throws IOException {
        StringBuilder text = new StringBuilder(TITLE + VERSION + "\n" + Result.COLUMNS + "\n");
        results.values().forEach(result -> text.append(result.toLine()).append('\n'));
        Disk.replace(file, text.toString());
    }
}
