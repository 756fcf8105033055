package dev.cardhouse.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Takes sentences for the player from any thread, and holds them until there is a window to show them in. */
final class Warnings {
    private final List<String> early = new ArrayList<>();
    private Consumer<String> reader = early::add;

    void post(String warning) {
        SwingUtilities.invokeLater(() -> reader.accept(warning));
    }

    /** For when the window has closed, and another may follow. Call it on the event thread. */
    void hold() {
        reader = early::add;
    }

    /** Call it on the event thread. */
    void deliverTo(Consumer<String> shown) {
        reader = shown;
        early.forEach(shown);
        early.clear();
    }
}
