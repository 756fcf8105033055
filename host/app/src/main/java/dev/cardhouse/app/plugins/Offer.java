package dev.cardhouse.app.plugins;

import dev.cardhouse.app.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Objects;

/**
 * A jar that the player may install, and what installing it would do. None of its code has run.
 *
 * @param target where the copy would go
 * @param effect a sentence on what becomes of a version that is installed already, or empty
 */
public record Offer(Path jar, Path target, String id, String version, String author, String effect) {
    static Offer of(Path jar, Path folder, Collection<Slot> installed) throws Refusal {
        Descriptor offered = Descriptor.read(jar);
        offered.requireLoadable();
        Path target = target(jar, folder, offered, installed);
        String effect = "";
        for (Slot slot : installed) {
            if (slot.descriptor == null || !slot.id().equals(offered.id())) {
                continue;
            }
            if (isSame(slot.file.path(), jar)) {
                throw new Refusal("It is in a plugins folder already.", "There is nothing to install.");
            }
            if (slot.file.path().equals(target)) {
                effect = "It overwrites your " + slot.file.name() + ", which is version " + slot.version() + ".";
                break;
            }
            if (slot.problem == null) {
                effect = slot.descriptor.compareVersion(offered) > 0
                        ? "Version " + slot.version() + " is installed too, and being newer it stays in use."
                        : "It is used in place of version " + slot.version() + ", whose file is kept.";
            }
        }
        return new Offer(jar, target, offered.id(), offered.version(), offered.author(), effect);
    }

    /** The jar's own name, unless that belongs to some other plugin or file. */
    private static Path target(Path jar, Path folder, Descriptor offered, Collection<Slot> installed) {
        String stem = String.valueOf(jar.getFileName()).replaceAll("^\\.+|(?i)\\.jar$", "");
        for (int number = 1; ; number++) {
            Path target =
                    folder.resolve((stem.isEmpty() ? "plugin" : stem) + (number == 1 ? "" : "-" + number) + ".jar");
            if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                    || installed.stream()
                            .anyMatch(slot ->
                                    slot.file.path().equals(target) && slot.id().equals(offered.id()))) {
                return target;
            }
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** Copies under a name that is not watched, so that the folder never holds half a jar. */
    void copy() throws Refusal {
        Path part = target.resolveSibling("." + FileChores.uniqueName() + ".part");
        try (InputStream in = Files.newInputStream(jar)) {
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.copy(in, part);
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new Refusal(
                    "It could not be copied to " + target.getParent() + ": " + Failures.reason(e) + ".",
                    "Check that you may write there, and that the disk has room.");
        } finally {
            FileChores.delete(part);
        }
    }
}
