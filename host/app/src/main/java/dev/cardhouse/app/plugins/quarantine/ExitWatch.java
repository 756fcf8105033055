package dev.cardhouse.app.plugins.quarantine;

import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.load.GameClassLoader;
import dev.cardhouse.app.plugins.load.PluginThreads;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Sees, as the process exits, whether a plugin is what called {@code System.exit}. */
public final class ExitWatch {
    private final Map<GameClassLoader, PluginFile> plugins = Collections.synchronizedMap(new WeakHashMap<>());
    private final Thread hook;

    /** @param exiting gets the caller: none for an ordinary exit, and several if they have classes of the same name */
    public ExitWatch(Consumer<Set<PluginFile>> exiting) {
        hook = PluginThreads.daemon("plugin-exit", () -> exiting.accept(callers()));
    }

    /** False if the process is exiting already. */
    public boolean start() {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }

    public void add(GameClassLoader loader, PluginFile file) {
        plugins.put(loader, file);
    }

    private Set<PluginFile> callers() {
        Map<GameClassLoader, PluginFile> known;
        synchronized (plugins) {
            known = new HashMap<>(plugins);
        }
        Set<PluginFile> callers = new HashSet<>();
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            if (PluginThreads.isExiting(stack)) {
                Map<GameClassLoader, PluginFile> onStack = new HashMap<>(known);
                onStack.keySet().removeIf(loader -> Arrays.stream(stack).noneMatch(loader::owns));
                PluginFile own =
                        thread.getContextClassLoader() instanceof GameClassLoader loader ? onStack.get(loader) : null;
                callers.addAll(own == null ? onStack.values() : List.of(own));
            }
        });
        return callers;
    }

    /** False if the process is exiting already, so that the watch has its turn after all. */
    public boolean stop() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }
}
