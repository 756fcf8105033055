package dev.cardhouse.app.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** How the store's parts write files, put them out of harm's way, and tell the player. */
final class Disk {
    private final DataFolder data;
    private final Consumer<String> warnings;
    private final Set<String> told = ConcurrentHashMap.newKeySet();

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

    /** However many writes fail, the player hears of it once. */
    void cannotWrite(IOException failure) {
        if (told.add("cannot write")) {
            LoggerFactory.getLogger(Store.class).warn("A write failed", failure);
            tell("Cardhouse cannot save to " + data.root() + ": " + Failures.reason(failure)
                    + ". You can play on, but nothing will be kept after you quit unless that is put right.");
        }
    }

    /** A reader sees the old file or the new, and never part of one. The caller holds the file's {@link WriteLock}. */
    static void replace(Path file, String text) throws IOException {
        // Someone who links a file into a synchronised folder wants the link kept.
        Path target = Files.isSymbolicLink(file) && Files.exists(file) ? file.toRealPath() : file;
        createFolder(target.resolveSibling("."));
        Path draft = draftOf(target);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
                ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            discardDraft(target);
            throw e;
        }
    }

    /** Removes what a write that was cut short left behind. */
    static void discardDraft(Path file) {
        try {
            Files.deleteIfExists(draftOf(file));
        } catch (IOException harmless) {
            // The next write starts the draft afresh.
        }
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

    /** A small file's text, or nothing if it is too large or is not a file. Stray bytes become U+FFFD. */
    static Optional<String> read(Path file, int mostBytes) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            // Windows editors offer UTF-16, and begin it with FF FE or FE FF.
            boolean wide = bytes.length > 1 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
            return bytes.length > mostBytes
                    ? Optional.empty()
                    : Optional.of(new String(bytes, wide ? UTF_16 : UTF_8).replace("\uFEFF", ""));
        }
    }

    /** Moves a file to where nothing ever overwrites it, and returns its new place. */
    Path setAside(Path file) throws IOException {
        return Files.move(file, placeAside(String.valueOf(file.getFileName())));
    }

    Path copyAside(Path file) throws IOException {
        return Files.copy(file, placeAside(String.valueOf(file.getFileName())));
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
