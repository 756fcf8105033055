package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.app.store.Failures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Which plugins the player has disabled, kept in a text file. Lines that mean nothing here are kept as they are. */
final class Switches {
    private static final String HEADER = "cardhouse-plugins";
    private static final String VERSION = "1";
    private static final String DISABLED = "disabled";
    private static final int LONGEST = 1 << 20;

    private final Path file;
    // What could not be written still holds for this run.
    private final Map<String, Boolean> unsaved = new HashMap<>();

    Switches(Path file) {
        this.file = file;
    }

    Set<String> disabled() {
        Set<String> ids = new HashSet<>();
        try {
            for (String line : lines()) {
                value(line, DISABLED).ifPresent(ids::add);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(Switches.class).warn("Could not read {}: {}", file, Failures.reason(e));
        }
        for (Map.Entry<String, Boolean> choice : unsaved.entrySet()) {
            if (choice.getValue()) {
                ids.remove(choice.getKey());
            } else {
                ids.add(choice.getKey());
            }
        }
        return ids;
    }

    void set(String id, boolean enabled) throws Refusal {
        unsaved.put(id, enabled);
        try {
            // Read afresh, since another copy of Cardhouse may have changed it.
            List<String> lines = lines();
            Optional<String> version =
                    lines.stream().flatMap(line -> value(line, HEADER).stream()).findFirst();
            if (version.isEmpty()) {
                lines.add(0, HEADER + ": " + VERSION);
            } else if (!version.get().equals(VERSION)) {
                throw new IOException("it is from a newer Cardhouse");
            }
            lines.removeIf(line -> value(line, DISABLED).equals(Optional.of(id)));
            if (!enabled) {
                lines.add(DISABLED + ": " + id);
            }
            byte[] bytes = (String.join("\n", lines) + "\n").getBytes(UTF_8);
            FileChores.replace(file, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            unsaved.remove(id);
        } catch (IOException e) {
            throw new Refusal(
                    "Your choice could not be saved in " + file + ": " + Failures.reason(e) + ".",
                    "It holds until you quit.");
        }
    }

    private List<String> lines() throws IOException {
        if (!Files.isRegularFile(file)) {
            return new ArrayList<>();
        }
        if (Files.size(file) > LONGEST) {
            throw new IOException("it is larger than 1 MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : UTF_8);
        return new ArrayList<>(text.replace("\uFEFF", "").lines().toList());
    }

    private static Optional<String> value(String line, String key) {
        int colon = line.indexOf(':');
        return colon > 0 && line.substring(0, colon).strip().equalsIgnoreCase(key)
                ? Optional.of(line.substring(colon + 1).strip()).filter(value -> !value.isEmpty())
                : Optional.empty();
    }
}
