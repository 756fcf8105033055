package dev.cardhouse.app.plugins;

import dev.cardhouse.api.Game;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.rules.GameFault;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pf4j.JarPluginManager;
import org.slf4j.LoggerFactory;

/** The games in the installation's plugins folder and the player's. */
public final class Plugins implements AutoCloseable {
    private final List<Path> folders;
    private final List<JarPluginManager> managers = new ArrayList<>();
    private @Nullable Catalog catalog;

    private Plugins(List<Path> folders) {
        this.folders = folders;
    }

    public static Plugins open(DataFolder data) {
        return open(data, Path.of(System.getProperty("cardhouse.home", "."), "plugins"));
    }

    public static Plugins open(DataFolder data, Path installed) {
        return new Plugins(List.of(installed, data.plugins()));
    }

    public synchronized Catalog loadAll() {
        if (catalog == null) {
            List<CompiledGame> games = new ArrayList<>();
            for (Path folder : folders) {
                File[] jars = folder.toFile().listFiles((parent, name) -> name.endsWith(".jar"));
                for (File jar : jars == null ? new File[0] : jars) {
                    load(jar.toPath(), folder, games);
                }
            }
            catalog = Catalog.of(games);
        }
        return catalog;
    }

    private void load(Path jar, Path folder, List<CompiledGame> games) {
        try {
            JarPluginManager manager = new JarPluginManager(folder);
            managers.add(manager);
            String id = manager.loadPlugin(jar);
            manager.startPlugin(id);
            manager.getExtensions(Game.class, id).forEach(game -> games.add(CompiledGame.of(game)));
        } catch (RuntimeException | LinkageError e) {
            LoggerFactory.getLogger(Plugins.class).warn("{} could not be loaded", jar, e);
        }
    }

    public Optional<CompiledGame> loadFirst(@Nullable String gameId) {
        Catalog all = loadAll();
        return Optional.ofNullable(gameId).flatMap(all::find).or(() -> all.games().stream().findFirst());
    }

    public void watch(Consumer<Catalog> changed, Consumer<String> notices) {
        new Thread(() -> changed.accept(loadAll()), "plugins").start();
    }

    public void blame(GameFault fault) {
        LoggerFactory.getLogger(Plugins.class).warn("A game failed in play", fault);
    }

    @Override
    public synchronized void close() {
        managers.forEach(JarPluginManager::unloadPlugins);
    }
}
