package dev.cardhouse.app.window;

import java.awt.Desktop;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;

/** The menu bar at the top of the screen, and the requests that macOS sends in place of window events. */
final class MacDesktop {
    private static final boolean HERE = System.getProperty("os.name", "").startsWith("Mac");

    private MacDesktop() {}

    /** Must come before Swing starts. */
    static void prepare() {
        if (HERE) {
            System.setProperty("apple.laf.useScreenMenuBar", "true");
            System.setProperty("apple.awt.application.name", "Cardhouse");
        }
    }

    static void connect(Runnable quit, Runnable settings, Consumer<List<File>> open) {
        if (HERE && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler((event, response) -> quit.run());
            Desktop.getDesktop().setPreferencesHandler(event -> settings.run());
            Desktop.getDesktop().setOpenFileHandler(event -> open.accept(event.getFiles()));
        }
    }
}
