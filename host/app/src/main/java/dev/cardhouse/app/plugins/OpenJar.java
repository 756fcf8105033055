package dev.cardhouse.app.plugins;

import dev.cardhouse.api.Game;
import dev.cardhouse.engine.compile.CompiledGame;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A jar that PF4J has open. Its methods say which of them run the plugin's code. */
final class OpenJar {
    private static final Logger LOG = LoggerFactory.getLogger(OpenJar.class);
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int STOP_MILLIS = 500;

    private final Descriptor descriptor;
    private final SingleJarManager manager;
    private final PluginWrapper wrapper;
    private final GameClassLoader loader;
    private final Cleaner.Cleanable discard;

    /** @param discard runs once the jar is no longer needed; it must not refer to the plugin */
    OpenJar(Path jar, Descriptor descriptor, Runnable discard) {
        this.descriptor = descriptor;
        manager = new SingleJarManager(jar, descriptor);
        wrapper = manager.open();
        loader = (GameClassLoader) wrapper.getPluginClassLoader();
        this.discard = CLEANER.register(loader, discard);
    }

    GameClassLoader loader() {
        return loader;
    }

    Set<String> indexedClasses() {
        return new TreeSet<>(manager.getExtensionClassNames(descriptor.id()));
    }

    /** Starts the plugin and makes its games. This runs its code, which may throw anything or never return. */
    List<Game> start() throws Refusal, ReflectiveOperationException {
        if (manager.startPlugin(descriptor.id()) != PluginState.STARTED) {
            throw new PluginRuntimeException(wrapper.getFailedException());
        }
        Set<String> names = indexedClasses();
        if (names.isEmpty()) {
            throw Refusal.forAuthor(
                    "It lists no games: META-INF/extensions.idx is missing or empty.",
                    "Mark each game @Extension, and let PF4J's annotation processor run: name org.pf4j:pf4j in annotationProcessorPaths, or give javac -proc:full. Or write that file yourself, one class name to a line.");
        }
        List<Game> games = new ArrayList<>();
        for (String name : names) {
            Class<?> type = loader.loadClass(name.replace("\uFEFF", ""));
            if (Game.class.isAssignableFrom(type)) {
                games.add(make(type.asSubclass(Game.class)));
            }
        }
        if (games.isEmpty()) {
            throw new Refusal(
                    "It holds no games: none of " + names + " implements " + Game.class.getName() + ".",
                    "Remove it: it may be a plugin for another program.",
                    "Implement Game in each class that is marked @Extension.");
        }
        return games;
    }

    private static Game make(Class<? extends Game> type) throws Refusal, InvocationTargetException {
        try {
            return type.getConstructor().newInstance();
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw Refusal.forAuthor(
                    "Its game " + type.getName() + " must be a public class, not abstract, with a public constructor"
                            + " that takes no arguments.",
                    "Make it so, or take @Extension off it.");
        }
    }

    /** This runs the games' code, which may throw anything or never return. */
    static List<CompiledGame> compile(List<Game> games) throws Refusal {
        Map<String, CompiledGame> byId = new LinkedHashMap<>();
        for (Game game : games) {
            CompiledGame compiled = CompiledGame.of(game);
            if (byId.put(compiled.id(), compiled) != null) {
                throw Refusal.forAuthor(
                        "Two of its games have the id " + compiled.id() + ".", "Give each its own in info().");
            }
        }
        return List.copyOf(byId.values());
    }

    /** Calls the plugin's {@code stop()}, if it has one, and waits half a second at most. */
    Optional<Problem> stop() {
        if (descriptor.pluginClass().isEmpty() || wrapper.getPluginState() != PluginState.STARTED) {
            return Optional.empty();
        }
        AtomicReference<String> trouble = new AtomicReference<>("did not return");
        Thread thread = Threads.daemon("plugin-stop", () -> {
            try {
                boolean stopped = manager.stopPlugin(descriptor.id()) == PluginState.STOPPED;
                trouble.set(stopped ? "" : "threw " + Diagnosis.describe(wrapper.getFailedException()));
            } catch (Throwable thrown) {
                trouble.set("threw " + Diagnosis.describe(thrown));
            }
        });
        thread.setContextClassLoader(loader);
        thread.start();
        boolean ended = Threads.join(thread, STOP_MILLIS);
        String what = String.valueOf(trouble.get());
        if (!ended) {
            Threads.abandon(thread, loader);
        }
        return what.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem(
                        Problem.sentence("As it was unloaded, its stop() " + what),
                        "Its games still play. Tell its author.",
                        "Make stop() return promptly, and throw nothing."));
    }

    /** Lets go of the file. Without this, that happens once nothing refers to the plugin's classes. */
    void close() {
        try {
            loader.close();
        } catch (IOException e) {
            LOG.warn("Could not close the plugin {}", descriptor.id(), e);
        }
        discard.clean();
    }
}
