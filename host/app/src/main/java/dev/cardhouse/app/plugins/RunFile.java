package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/** A file that is locked while this run lives. The system drops the lock however the run ends. */
final class RunFile {
    // Closing any handle on a file drops the whole process's lock on it, so our own are never looked into.
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);
    private static final int LONGEST = 1 << 20;

    private final Path path;
    private final RandomAccessFile file;

    RunFile(Path path) throws IOException {
        this.path = path;
        OWN.add(name(path));
        file = new RandomAccessFile(path.toFile(), "rw");
        try {
            // Beyond the content, since Windows would keep others from reading what is locked.
            file.getChannel().lock(LONGEST, 1, false);
            write("");
        } catch (IOException e) {
            delete();
            throw e;
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** It need only outlive the process, not the machine, so nothing is forced to the disk. */
    void write(String text) throws IOException {
        byte[] bytes = (text + "\n").getBytes(UTF_8);
        file.seek(0);
        file.write(bytes);
        file.setLength(bytes.length);
    }

    void delete() {
        try {
            file.close();
        } catch (IOException e) {
            LoggerFactory.getLogger(RunFile.class).debug("Could not close {}", path, e);
        }
        FileChores.delete(path);
        OWN.remove(name(path));
    }

    /** What another run wrote in its file, if that run has ended. */
    static synchronized Optional<String> leftBehind(Path path) {
        if (OWN.contains(name(path)) || !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            if (file.getChannel().tryLock(LONGEST, 1, true) == null) {
                return Optional.empty();
            }
            byte[] bytes = new byte[(int) Math.min(file.length(), LONGEST)];
            file.readFully(bytes);
            // An empty one may belong to a run that is just about to lock it.
            boolean ended = bytes.length > 0 || FileChores.isOlder(path, TIME_TO_LOCK);
            return ended ? Optional.of(new String(bytes, UTF_8)) : Optional.empty();
        } catch (IOException | OverlappingFileLockException e) {
            return Optional.empty();
        }
    }
}
