package dev.cardhouse.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A save file that this copy has claimed, and the sitting in it. For the writer thread. */
final class SaveFile implements AutoCloseable {
    private final Disk disk;
    private final Path file;
    private final WriteLock claim;
    private @Nullable Sitting sitting;
    private boolean unsaved;

    private SaveFile(Disk disk, Path file, WriteLock claim) {
        this.disk = disk;
        this.file = file;
        this.claim = claim;
    }

    /** Nothing if another running copy has it. */
    static Optional<SaveFile> claim(Disk disk, Path file) {
        return WriteLock.tryFor(disk.data(), file).map(claim -> {
            Disk.discardDraft(file);
            return new SaveFile(disk, file, claim);
        });
    }

    Path file() {
        return file;
    }

    /** The latest, even if the disk would not take it. */
    Optional<Sitting> sitting() {
        return Optional.ofNullable(sitting);
    }

    /** Notes what the file already holds. */
    void holds(Sitting read) {
        sitting = read;
    }

    /** With null, empties the slot. */
    void put(@Nullable Sitting next) {
        sitting = next;
        unsaved = true;
        flush();
    }

    void flush() {
        try {
            if (unsaved && sitting != null) {
                Disk.replace(file, sitting.toRecord());
            } else if (unsaved && Files.exists(file)) {
                Files.delete(file);
            }
            unsaved = false;
        } catch (IOException e) {
            disk.cannotWrite(e);
        }
    }

    @Override
    public void close() {
        flush();
        claim.close();
    }
}
