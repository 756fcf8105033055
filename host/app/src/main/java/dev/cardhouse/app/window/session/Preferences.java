package dev.cardhouse.app.window.session;

import dev.cardhouse.app.store.Settings;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import dev.cardhouse.themes.WindowTheme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The player's settings, with their types and defaults. Listeners are called on the event thread. */
public final class Preferences {
    /** A setting that is on or off. */
    public enum Switch {
        AUTO_FOUNDATION("auto-foundation", true),
        CARRY_RUNS("carry-runs", true),
        WINNABLE_ONLY("winnable-only", false),
        OUTLOOK("outlook", false);

        private final String key;
        private final boolean usual;

        Switch(String key, boolean usual) {
            this.key = key;
            this.usual = usual;
        }

        public String key() {
            return key;
        }
    }

    /** How fast cards move. */
    public enum Speed {
        SLOW("slow", 1.8),
        NORMAL("normal", 1),
        FAST("fast", 0.5),
        OFF("off", 0);

        private final String id;
        private final double pace;

        Speed(String id, double pace) {
            this.id = id;
            this.pace = pace;
        }

        public String id() {
            return id;
        }

        /** The time that a move takes, against the normal time. */
        public double pace() {
            return pace;
        }
    }

    private final Settings settings;
    private final List<Runnable> listeners = new ArrayList<>();

    public Preferences(Settings settings) {
        this.settings = settings;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public boolean isOn(Switch which) {
        return settings.get(which.key, which.usual ? "on" : "off").equals("on");
    }

    public void set(Switch which, boolean on) {
        put(which.key, on ? "on" : "off");
    }

    public Speed speed() {
        String id = settings.get("animation", "");
        return Arrays.stream(Speed.values())
                .filter(speed -> speed.id.equals(id))
                .findFirst()
                .orElse(Speed.NORMAL);
    }

    public void set(Speed speed) {
        put("animation", speed.id);
    }

    public Deck deck() {
        return Deck.named(settings.get("deck", ""));
    }

    public void set(Deck deck) {
        put("deck", deck.id());
    }

    public Surface surface() {
        return Surface.named(settings.get("surface", ""));
    }

    public void set(Surface surface) {
        put("surface", surface.id());
    }

    public WindowTheme theme() {
        return WindowTheme.named(settings.get("theme", ""));
    }

    public void set(WindowTheme theme) {
        put("theme", theme.id());
    }

    /** The id of the game that was last on the table. */
    public Optional<String> lastGame() {
        return Optional.of(settings.get("game", "")).filter(id -> !id.isEmpty());
    }

    public void setLastGame(String id) {
        settings.put("game", id);
    }

    private void put(String key, String value) {
        settings.put(key, value);
        listeners.forEach(Runnable::run);
    }
}
