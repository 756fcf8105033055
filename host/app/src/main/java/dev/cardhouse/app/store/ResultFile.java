package dev.cardhouse.app.store;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.engine.text.LineReader;
import dev.cardhouse.engine.text.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file with one line for each finished sitting, oldest first, however many. No totals are stored, so there are
 * none to drift, and booking a sitting twice changes nothing. For the writer thread.
 */
final class ResultFile<T extends ResultFile.Line> {
    private static final int VERSION = 1;

    /** What the file says of one sitting. */
    interface Line {
        String id();

        boolean won();

        String toLine();
    }

    private enum State {
        SOUND,
        DAMAGED,
        NEWER
    }

    private final Disk disk;
    private final Path file;
    private final String heading;
    private final Pattern firstLine;
    private final String columns;
    private final Function<String, Optional<T>> parser;
    private final Map<String, T> thisRun = new LinkedHashMap<>();
    private @Nullable Path damagedCopy;

    /** The file is {@code NAME.csv}, and has the name in its first line too. */
    ResultFile(Disk disk, String name, String columns, Function<String, Optional<T>> parser) {
        this.disk = disk;
        this.columns = columns;
        this.parser = parser;
        file = disk.data().root().resolve(name + ".csv");
        heading = "# Cardhouse " + name + ", format " + VERSION + "\n" + columns + "\n";
        firstLine = Pattern.compile("# Cardhouse " + name + ", ?format (\\d{1,9})");
    }

    void book(T result) {
        if (enter(thisRun, result)) {
            disk.update(file, this::rewrite);
        }
    }

    /** Every copy's results, and any of this run's that could not be written. */
    List<T> results() {
        Map<String, T> results = new LinkedHashMap<>();
        try {
            if (readInto(results) == State.DAMAGED) {
                disk.update(file, this::rewrite);
            }
        } catch (IOException e) {
            disk.tell(text("store.statistics.unreadable", file, Failures.reason(e)));
        }
        thisRun.values().forEach(result -> enter(results, result));
        return List.copyOf(results.values());
    }

    /**
     * A sitting's first result stands, with one exception. A crash between giving a game up and dealing the next brings
     * the old one back, and if that is then won, the win takes the place of the loss.
     */
    private boolean enter(Map<String, T> results, T result) {
        T earlier = results.get(result.id());
        if (earlier != null && (earlier.won() || !result.won())) {
            return false;
        }
        results.remove(result.id());
        results.put(result.id(), result);
        return true;
    }

    private void rewrite() throws IOException {
        try (WriteLock lock = WriteLock.waitFor(disk.data(), file)) {
            Map<String, T> results = new LinkedHashMap<>();
            State state = readInto(results);
            int sound = results.size();
            if (state == State.NEWER) {
                return;
            } else if (state == State.DAMAGED && damagedCopy == null) {
                // Copied if any of it is sound: a crash before the rewrite must not leave no statistics at all.
                damagedCopy = sound > 0 ? disk.copyAside(file) : disk.moveAside(file);
            }
            thisRun.values().forEach(result -> enter(results, result));
            StringBuilder lines = new StringBuilder(heading);
            results.values().forEach(result -> lines.append(result.toLine()).append('\n'));
            disk.replace(file, lines.toString());
            if (damagedCopy != null) {
                disk.tell(text("store.statistics.damaged", damagedCopy, sound));
                damagedCopy = null;
            }
        }
    }

    /** Reads every sound line. */
    private State readInto(Map<String, T> results) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Files.exists(file) ? State.DAMAGED : State.SOUND;
        }
        try (InputStream in = disk.open(file)) {
            LineReader lines = new LineReader(TextDecoder.reader(in));
            String line = nextCells(lines);
            Matcher title = firstLine.matcher(line);
            boolean sound = title.matches();
            if (sound && Integer.parseInt(title.group(1)) > VERSION) {
                disk.tell(text("store.statistics.newer", file));
                return State.NEWER;
            }
            for (line = sound ? nextCells(lines) : line; !line.isEmpty(); line = nextCells(lines)) {
                Optional<T> result = parser.apply(line);
                result.ifPresent(each -> enter(results, each));
                sound &= result.isPresent() || line.equals(columns);
            }
            return sound ? State.SOUND : State.DAMAGED;
        }
    }

    /** The next line that is not blank, or an empty one at the end. */
    private static String nextCells(LineReader lines) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            // A spreadsheet quotes cells, pads rows and picks its own separator. No cell of ours holds those marks.
            String cells = line.replace("\"", "")
                    .replace("\uFEFF", "")
                    .replace(';', ',')
                    .replace('\t', ',');
            int end = cells.length();
            while (end > 0 && (cells.charAt(end - 1) == ',' || Character.isWhitespace(cells.charAt(end - 1)))) {
                end--;
            }
            if (end > 0) {
                return cells.substring(0, end).strip();
            }
        }
        return "";
    }
}
