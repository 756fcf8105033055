package dev.cardhouse.app.window.games;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.store.Store;
import dev.cardhouse.app.window.session.Preferences;

/** What a window stands on, from launch until it closes. */
public record AppServices(DataFolder data, Store store, Plugins plugins, Preferences preferences) {
    /** Blocks until all is saved. It may be called twice. */
    public void close() {
        store.close();
        plugins.close();
    }
}
