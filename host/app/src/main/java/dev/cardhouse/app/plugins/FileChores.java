package dev.cardhouse.app.plugins;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.slf4j.LoggerFactory;

/** File chores that this package shares. */
final class FileChores {
    private FileChores() {}

    /** What is in a folder, by name; nothing, if it is missing or cannot be read. */
    static List<Path> list(Path folder) {
        List<Path> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                paths.add(entry);
            }
        } catch (IOException | DirectoryIteratorException e) {
            return List.of();
        }
        Collections.sort(paths);
        return paths;
    }

    /** A name that no other run is using. The JDK's temporary names need SecureRandom, which is slow to start. */
    static String uniqueName() {
        return Long.toHexString(System.currentTimeMillis()) + "-" + Long.toHexString(System.nanoTime());
    }

    /** Replaces a file in one step, so that a kill leaves the old or the new. */
    static void replace(Path file, byte[] content, StandardOpenOption... how) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path part = file.resolveSibling("." + uniqueName() + ".part");
        try {
            Files.write(Files.createFile(part), content, how);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            delete(part);
        }
    }

    /** Reads a file that Cardhouse can do without: one that is missing or damaged is empty. */
    static Properties recall(Path file) {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (IOException | IllegalArgumentException e) {
            properties.clear();
        }
        return properties;
    }

    /** Writes a file that Cardhouse can do without. */
    static void jot(Path file, Properties properties) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            properties.store(bytes, null);
            replace(file, bytes.toByteArray());
        } catch (IOException e) {
            LoggerFactory.getLogger(FileChores.class).debug("Could not write {}", file, e);
        }
    }

    /** Deletes a file of Cardhouse's own, if it can. What is left is swept up by a later run. */
    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            LoggerFactory.getLogger(FileChores.class).debug("Could not delete {}", file, e);
        }
    }

    static boolean isOlder(Path file, Duration age) {
        try {
            long modified =
                    Files.getLastModifiedTime(file, LinkOption.NOFOLLOW_LINKS).toMillis();
            return Math.abs(System.currentTimeMillis() - modified) > age.toMillis();
        } catch (IOException e) {
            return false;
        }
    }
}
