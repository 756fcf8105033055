package dev.cardhouse.app.plugins;

import dev.cardhouse.app.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plugins are loaded from copies, so that the player can overwrite or delete a jar that is in use. */
final class PrivateCopies {
    private static final Logger LOG = LoggerFactory.getLogger(PrivateCopies.class);
    private static final String PREFIX = "cardhouse-plugins-";
    private static final String LOCK = ".lock";

    private final Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    private @Nullable Path folder;
    private @Nullable RunFile lock;
    private int made;
    private boolean closed;

    /** A fresh name in this run's folder, which is made on first use and again if a cleaner has removed it. */
    synchronized Path newFile(String suffix) throws IOException {
        if (closed) {
            throw new IOException("Cardhouse is closing");
        }
        if (folder == null || !Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            if (lock != null) {
                lock.delete();
            }
            Path fresh = temporary.resolve(PREFIX + FileChores.uniqueName());
            if (fresh.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectory(
                        fresh, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectory(fresh);
            }
            folder = fresh;
            lock = new RunFile(lockOf(fresh));
        }
        made++;
        return folder.resolve(made + suffix);
    }

    private static Path lockOf(Path folder) {
        return folder.resolve(folder.getFileName() + LOCK);
    }

    /** Opens a copy of the jar; or the jar itself, if there is no room for a copy. */
    OpenJar open(Path jar, Descriptor descriptor) {
        Path copy;
        try {
            copy = copy(jar);
        } catch (IOException e) {
            LOG.warn("Loading {} in place, as it could not be copied: {}", jar, Failures.reason(e));
            return new OpenJar(jar, descriptor, () -> {});
        }
        return new OpenJar(copy, descriptor, () -> FileChores.delete(copy));
    }

    synchronized Path copy(Path jar) throws IOException {
        Path copy = newFile(".jar");
        try (InputStream in = Files.newInputStream(jar)) {
            Files.copy(in, copy);
        }
        return copy;
    }

    /** Removes the folders of runs that were killed. */
    void sweep() {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, PREFIX + "*")) {
            for (Path other : folders) {
                if (Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS) && isOurs(other) && hasEnded(other)) {
                    remove(other);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            LOG.debug("Could not sweep {}", temporary, e);
        }
    }

    // The temporary folder may be shared, and another user's folder could turn into a link while it is emptied.
    private synchronized boolean isOurs(Path other) {
        try {
            return folder != null
                    && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder));
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean hasEnded(Path other) {
        return Files.exists(lockOf(other))
                ? RunFile.leftBehind(lockOf(other)).isPresent()
                : FileChores.isOlder(other, Duration.ofMinutes(1));
    }

    private static void remove(Path folder) {
        FileChores.list(folder).forEach(FileChores::delete);
        FileChores.delete(folder);
    }

    synchronized void close() {
        closed = true;
        if (lock != null) {
            lock.delete();
        }
        if (folder != null) {
            remove(folder);
        }
    }
}
