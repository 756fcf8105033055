package dev.cardhouse.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A save file that this copy has claimed, and the sitting in it. For the writer thread. */
final class Slot implements AutoCloseable {
    private final Disk disk;
    private final Path file;
    private final Claim claim;
    private @Nullable Sitting sitting;
    private boolean unsaved;

    private Slot(Disk disk, Path file, Claim claim) {
        this.disk = disk;
        this.file = file;
        this.claim = claim;
    }

    /** Nothing if another running copy has it. */
    static Optional<Slot> claim(Disk disk, Path file) {
        return Claim.tryFor(disk.data(), file).map(claim -> {
            Disk.discardDraft(file);
            return new Slot(disk, file, claim);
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
