package dev.cardhouse.app.window;

import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.app.window.paint.Backdrop;
import dev.cardhouse.app.window.paint.ImageCache;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import java.nio.file.Path;

/** The step of the build that draws the table which a new player sees, since scenery is slow to draw with cold code. */
public final class FirstTable {
    private FirstTable() {}

    /** The one argument is an empty data folder. The installation is the one that {@code cardhouse.home} names. */
    public static void main(String[] args) {
        DataFolder data = DataFolder.at(Path.of(args[0]));
        Logs.keepIn(data.logs());
        Plugins plugins = Plugins.open(data);
        try {
            TableGeometry table = of(plugins.loadFirst(null).orElseThrow().defaultRules());
            new ImageCache(data.cache()).ship(Backdrop.draw(Surface.all().get(0), table, null));
        } finally {
            plugins.close();
        }
    }

    /** How a game lies in a new player's window, on a screen with room for it. */
    public static TableGeometry of(Rules rules) {
        return new TableGeometry(
                rules, Deck.all().get(0), WindowPlacement.FIRST_TABLE.width, WindowPlacement.FIRST_TABLE.height);
    }
}
