package dev.cardhouse.app.store;

import static dev.cardhouse.engine.text.Messages.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** How the store's parts write files, put them out of harm's way, and tell the player. For the writer thread. */
final class Disk {
    /** Brings one file up to date. It may be run again later. */
    interface Update {
        void run() throws IOException;
    }

    // On Windows a file cannot be replaced while an indexer or a virus scanner has it open.
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final DataFolder data;
    private final Consumer<String> warnings;
    private final Set<String> told = new HashSet<>();
    private final Map<Path, Update> failed = new LinkedHashMap<>();

    Disk(DataFolder data, Consumer<String> warnings) {
        this.data = data;
        this.warnings = warnings;
    }

    DataFolder data() {
        return data;
    }

    /** Says a thing once in a run. */
    void tell(String warning) {
        if (told.add(warning)) {
            LoggerFactory.getLogger(Store.class).warn("{}", warning);
            warnings.accept(warning);
        }
    }

    /** One that fails is tried again whenever another succeeds. The player hears once of each spell of failures. */
    void update(Path file, Update update) {
        try {
            update.run();
            failed.remove(file);
            failed.values().removeIf(Disk::succeeds);
        } catch (IOException e) {
            if (failed.isEmpty()) {
                LoggerFactory.getLogger(Store.class).warn("Could not write {}", file, e);
                warnings.accept(text("store.cannotSave", data.root(), Failures.reason(e)));
            }
            failed.put(file, update);
        }
    }

    /** Gives up a failed update, since the file is no longer this copy's to write. */
    void abandon(Path file) {
        failed.remove(file);
    }

    /** Gives each failed update a last and patient try. */
    void finish() {
        Map<Path, Update> owed = new LinkedHashMap<>(failed);
        failed.clear();
        owed.values().forEach(Disk::succeeds);
    }

    static boolean succeeds(Update update) {
        try {
            update.run();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    // A file that has already failed is not waited for again, or every move would be.
    private <T> T patiently(Path file, Retry.Action<T> action) throws IOException {
        return Retry.within(
                failed.containsKey(file) ? Duration.ZERO : PATIENCE,
                e -> e instanceof FileSystemException && !(e instanceof NoSuchFileException),
                action);
    }

    InputStream open(Path file) throws IOException {
        return patiently(file, () -> Files.newInputStream(file));
    }

    void delete(Path file) throws IOException {
        if (Files.exists(file)) {
            patiently(file, () -> Files.deleteIfExists(file));
        }
    }

    /** A reader sees the old file or the new, and never part of one. The caller holds the file's {@link WriteLock}. */
    Path replace(Path file, String text) throws IOException {
        return replace(file, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private Path replace(Path file, InputStream content) throws IOException {
        // Someone who links a file into a synchronised folder wants the link kept.
        Path target = Files.isSymbolicLink(file) && Files.exists(file) ? file.toRealPath() : file;
        createFolder(target.resolveSibling("."));
        Path draft = draftOf(target);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
                content.transferTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            return patiently(file, () -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
        } catch (IOException e) {
            discardDraft(target);
            throw e;
        }
    }

    /** Removes what a write that was cut short left behind. If it cannot, the next write starts the draft afresh. */
    static void discardDraft(Path file) {
        succeeds(() -> Files.deleteIfExists(draftOf(file)));
    }

    private static Path draftOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".tmp");
    }

    static void createFolder(Path folder) throws IOException {
        // Unlike createDirectories on some versions of Java, this accepts a link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder.normalize());
        }
    }

    /** Moves a file to where nothing ever overwrites it, and returns its new place. */
    Path moveAside(Path file) throws IOException {
        Path place = placeAside(String.valueOf(file.getFileName()));
        return patiently(file, () -> Files.move(file, place));
    }

    /** Returns only once the whole copy is on the disk. */
    Path copyAside(Path file) throws IOException {
        try (InputStream in = open(file)) {
            return replace(placeAside(String.valueOf(file.getFileName())), in);
        }
    }

    /** A free name in the folder of kept files: the given one, with the date and time. */
    Path placeAside(String name) throws IOException {
        createFolder(data.kept());
        int dot = name.lastIndexOf('.');
        String stem = name.substring(0, dot) + "-"
                + DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault()));
        Path place = data.kept().resolve(stem + name.substring(dot));
        for (int copy = 2; Files.exists(place, LinkOption.NOFOLLOW_LINKS); copy++) {
            place = data.kept().resolve(stem + "-" + copy + name.substring(dot));
        }
        return place;
    }
}
