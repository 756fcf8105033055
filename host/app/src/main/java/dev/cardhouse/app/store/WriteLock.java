package dev.cardhouse.app.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The sole right to write one file, among all running copies. The system gives it up if the process dies. */
final class WriteLock implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 3000;
    private static final int PAUSE_MILLIS = 10;

    // Closing any channel to a file drops the process's lock on it, so a second claim here must never open one.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path lock;
    private @Nullable FileChannel channel;

    private WriteLock(Path lock) {
        this.lock = lock;
    }

    /** Nothing if another has it. Where locks cannot be made, as on a read-only disk, the claim is granted. */
    static Optional<WriteLock> tryFor(DataFolder data, Path file) {
        Path locks = data.root().resolve("locks");
        WriteLock claim = new WriteLock(locks.resolve(file.getFileName() + ".lock"));
        if (!HELD.add(claim.lock)) {
            return Optional.empty();
        }
        try {
            Disk.createFolder(locks);
            FileChannel channel = FileChannel.open(claim.lock, CREATE, WRITE);
            claim.channel = channel;
            if (channel.tryLock() == null) {
                claim.close();
                return Optional.empty();
            }
        } catch (IOException noLocksHere) {
            // Reading must still work, and a write will report for itself.
        }
        return Optional.of(claim);
    }

    /** For files that all copies share, and that each holds only while it rewrites them. */
    static WriteLock waitFor(DataFolder data, Path file) throws IOException {
        for (int waited = 0; waited < PATIENCE_MILLIS; waited += PAUSE_MILLIS) {
            Optional<WriteLock> claim = tryFor(data, file);
            if (claim.isPresent()) {
                return claim.get();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
        }
        throw new IOException("another copy of Cardhouse is holding " + file.getFileName());
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException nothingWasWritten) {
            // The lock goes with the descriptor all the same.
        } finally {
            HELD.remove(lock);
        }
    }
}
