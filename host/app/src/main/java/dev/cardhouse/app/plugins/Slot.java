package dev.cardhouse.app.plugins;

import dev.cardhouse.app.plugins.PluginStatus.State;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One version of one file, and how far it has got. Only the thread that holds the {@link Loader} touches it. */
final class Slot {
    final PluginFile file;
    final @Nullable Descriptor descriptor;
    final long firstSeen = System.nanoTime();

    /** Why it cannot be used. */
    @Nullable
    Problem problem;

    /** A blemish that does not stop it. */
    @Nullable
    Problem remark;

    @Nullable
    Attempt attempt;

    Attempt.@Nullable Loaded loaded;

    /** Another plugin was loading at the same time, and may be the one that used up the memory. */
    boolean crowded;

    /** Its next attempt must have the process to itself. */
    boolean needsRoom;

    private Slot(PluginFile file, @Nullable Descriptor descriptor, @Nullable Problem problem) {
        this.file = file;
        this.descriptor = descriptor;
        this.problem = problem;
    }

    static Slot read(PluginFile file) {
        try {
            return new Slot(file, Descriptor.read(file.path()), null);
        } catch (Refusal e) {
            return new Slot(file, null, e.problem());
        }
    }

    /** The plugin's id; empty if the file is not a plugin. */
    String id() {
        return descriptor == null ? "" : descriptor.id();
    }

    String version() {
        return descriptor == null ? "" : descriptor.version();
    }

    List<CompiledGame> games() {
        return loaded == null ? List.of() : loaded.games();
    }

    /** Of two jars with one id: the newer version, then the player's own, then the later file. */
    boolean outranks(Slot twin) {
        int newer = Objects.requireNonNull(descriptor).compareVersion(Objects.requireNonNull(twin.descriptor));
        if (newer != 0) {
            return newer > 0;
        }
        if (file.bundled() != twin.file.bundled()) {
            return twin.file.bundled();
        }
        return file.modified() > twin.file.modified();
    }

    PluginStatus status(State state, List<String> games, @Nullable Problem shown) {
        return new PluginStatus(
                file.path(),
                file.bundled(),
                id(),
                version(),
                descriptor == null ? "" : descriptor.author(),
                descriptor == null ? "" : descriptor.description(),
                games,
                state,
                Optional.ofNullable(shown));
    }
}
