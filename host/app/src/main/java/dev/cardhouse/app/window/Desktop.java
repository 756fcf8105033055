package dev.cardhouse.app.window;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.store.Store;
import dev.cardhouse.app.ui.Language;
import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.app.window.session.Preferences;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Opens the window, and puts everything away when it closes. */
public final class Desktop {
    private Desktop() {}

    /**
     * Opens the application's one window; closing it ends the process.
     *
     * @param connect reaches the display, or throws; it runs while the game is loading
     * @throws OpeningException if the game or the record is not there
     */
    public static void open(DataFolder data, Opening opening, Runnable connect) {
        CompletableFuture<Preferences> read = new CompletableFuture<>();
        CompletableFuture<?> display =
                Display.reach(MacDesktop.prepared(() -> read.join().theme(), connect));
        Runnable putAway = open(data, Plugins.open(data), opening, display, read::complete, () -> System.exit(0));
        // Logging out, or Ctrl+C in the terminal, never closes the window.
        Runtime.getRuntime().addShutdownHook(new Thread(putAway, "closing"));
    }

    /** Opens a window on the plugins of any installation. Once it has closed and all is saved, the last argument runs. */
    public static void open(DataFolder data, Path installed, Opening opening, Runnable onClosed) {
        open(
                data,
                Plugins.open(data, installed),
                opening,
                CompletableFuture.completedFuture(true),
                read -> {},
                onClosed);
    }

    /** Returns what to run if the process ends with the window still open. */
    private static Runnable open(
            DataFolder data,
            Plugins plugins,
            Opening opening,
            CompletableFuture<?> display,
            Consumer<Preferences> onRead,
            Runnable onClosed) {
        Warnings warnings = new Warnings();
        // Damaged settings are reported in the language of the system.
        Language.use("system");
        Store store = Store.open(data, warnings::post);
        AppServices services = new AppServices(data, store, plugins, new Preferences(store.settings()));
        Language.use(services.preferences().get(Preferences.Setting.LANGUAGE));
        onRead.accept(services.preferences());
        Runnable close = () -> new Thread(
                        () -> {
                            services.close();
                            onClosed.run();
                        },
                        "closing")
                .start();
        // Swing starts up on its own thread while this one loads the game.
        CompletableFuture<MainWindow> window = display.thenApplyAsync(
                connected -> new MainWindow(services, warnings, close), SwingUtilities::invokeLater);
        try {
            Optional<FirstSitting.Found> first = new FirstSitting(services, warnings).find(opening);
            window.thenAcceptAsync(built -> built.open(first, opening), SwingUtilities::invokeLater)
                    .join();
            return () -> {
                // The event thread may be the one that is ending the process.
                window.thenAcceptAsync(built -> built.minimise(true), SwingUtilities::invokeLater)
                        .completeOnTimeout(null, 500, TimeUnit.MILLISECONDS)
                        .join();
                services.close();
            };
        } catch (RuntimeException e) {
            services.close();
            throw e;
        }
    }
}
