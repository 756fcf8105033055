package dev.cardhouse.app.plugins.load;

import dev.cardhouse.api.Game;
import dev.cardhouse.app.plugins.archive.PluginMetadata;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import org.pf4j.Extension;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginWrapper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A plugin that PF4J has open. It is not closed when it is unloaded, since a game in progress may yet need a class
 * from it: its files go once nothing refers to its class loader.
 */
public final class OpenPlugin {
    private static final Logger LOG = LoggerFactory.getLogger(OpenPlugin.class);
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int STOP_TICKS = 10;

    private final PluginMetadata metadata;
    private final SinglePluginManager manager;
    private final PluginWrapper wrapper;
    private final GameClassLoader loader;
    private final Cleaner.Cleanable discard;

    /** Runs none of the plugin's code. The last argument runs once the files are done with, and must not refer to it. */
    OpenPlugin(Path path, PluginMetadata metadata, Runnable discard) throws IOException {
        this.metadata = metadata;
        manager = new SinglePluginManager(path, metadata);
        wrapper = manager.getPlugin(manager.loadPlugin(path));
        loader = (GameClassLoader) wrapper.getPluginClassLoader();
        this.discard = CLEANER.register(loader, discard);
    }

    public GameClassLoader loader() {
        return loader;
    }

    /** The classes that it lists as extensions, in order. */
    Set<String> extensions() {
        Set<String> names = new TreeSet<>();
        for (String name : manager.getExtensionClassNames(metadata.id())) {
            names.add(name.replace("\uFEFF", ""));
        }
        names.remove("");
        return names;
    }

    /** Calls the plugin's {@code start()}, if it has one that has not been called. */
    void start(Watchdog watchdog) throws PluginException {
        if (!metadata.pluginClass().isEmpty() && !wrapper.getPluginState().isStarted()) {
            watchdog.run(
                    loader,
                    Watchdog.PATIENCE,
                    () -> require(manager.startPlugin(metadata.id()).isStarted()));
        }
    }

    /** Calls the plugin's {@code stop()}, if it was started, and gives it half a second. */
    public Optional<PluginProblem> stop() {
        try {
            if (wrapper.getPluginState().isStarted()) {
                new Watchdog()
                        .run(
                                loader,
                                STOP_TICKS,
                                () -> require(manager.stopPlugin(metadata.id()).isStopped()));
            }
            return Optional.empty();
        } catch (PluginException e) {
            boolean hung = e.problem().kind() == Cause.HUNG;
            return Optional.of(
                    hung
                            ? Cause.STOP_HUNG.with()
                            : Cause.STOP_FAILED.with(e.problem().cause()));
        } finally {
            // The JDK's cache would hold a bundle that is a class, and so the loader, until memory ran short.
            ResourceBundle.clearCache(loader);
        }
    }

    private PluginWrapper require(boolean succeeded) {
        if (!succeeded) {
            throw new PluginRuntimeException(wrapper.getFailedException());
        }
        return wrapper;
    }

    /** Makes the game that an extension is, if it is one. This runs the plugin's code. */
    Optional<Game> instantiate(String extension) throws PluginException, ReflectiveOperationException {
        // What extends or asks for an optional dependency goes without it, as in PF4J when that is absent.
        boolean optional = !metadata.dependencies().isEmpty();
        Class<?> type;
        try {
            type = loader.loadClass(extension);
        } catch (NoClassDefFoundError e) {
            if (optional) {
                return Optional.empty();
            }
            throw e;
        }
        Extension mark = optional ? type.getAnnotation(Extension.class) : null;
        if (!Game.class.isAssignableFrom(type) || (mark != null && mark.plugins().length > 0)) {
            return Optional.empty();
        }
        try {
            return Optional.of(type.asSubclass(Game.class).getConstructor().newInstance());
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw Cause.NO_CONSTRUCTOR.exception(extension);
        }
    }

    /** Lets go of its files at once. */
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            LOG.warn("Could not close the plugin {}", metadata.id(), e);
        }
        discard.clean();
    }
}
