package dev.cardhouse.app.window.session;

import dev.cardhouse.app.decks.DeckChoices;
import dev.cardhouse.app.store.Settings;
import dev.cardhouse.engine.grading.Difficulty;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import dev.cardhouse.themes.WindowTheme;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The player's settings, with their types and defaults. */
public final class Preferences extends Notifier {
    /** A setting: its key in the file, and its value until the player chooses one. */
    public enum Setting {
        LANGUAGE("language", "system"),
        DECK("deck", ""),
        /** Empty for the back that comes with the faces. */
        BACK("back", ""),
        SURFACE("surface", ""),
        THEME("theme", SYSTEM_THEME),
        /** Whether the desktop was dark when it was last asked. */
        SYSTEM_DARK("system-dark", "off"),
        ANIMATION("animation", "normal"),
        MIRROR("mirror", "off"),
        DIM("dim", "off"),
        LABELS("labels", "on"),
        PILE_TIPS("pile-tips", "on"),
        OFFER_TOURS("offer-tours", "on"),
        /** The ids of the games whose tour has been offered, with spaces between. */
        TOURED("toured", ""),
        CLOCK("clock", "on"),
        SCORE("score", "on"),
        BANK("bank", "off"),
        /** When the bank was last switched on, in seconds since 1970. */
        BANK_SINCE("bank-since", "0"),
        SOUND("sound", "on"),
        PLAYBACK("playback", "1"),
        /** Off, always, or {@code on} for only the moves that are safe. */
        AUTO_FOUNDATION("auto-foundation", "on"),
        ONE_CLICK("one-click", "off"),
        CARRY_RUNS("carry-runs", "on"),
        /** One of {@link Preferences#DEALS}. */
        DEALS("winnable-only", "off"),
        SHOW_WINNABILITY("outlook", "off");

        public final String key;
        private final String usual;

        Setting(String key, String usual) {
            this.key = key;
            this.usual = usual;
        }
    }

    /** The theme that stands for light or dark, as the desktop is. */
    public static final String SYSTEM_THEME = "system";

    /** Which deals are dealt: any, any that can be won, or those of one difficulty. */
    public static final List<String> DEALS = List.of("off", "on", "easy", "medium", "hard");

    private static final int MOST_RECENT = 9;

    private final Settings settings;
    private DeckChoices decks = DeckChoices.BUILT_IN;

    public Preferences(Settings settings) {
        this.settings = settings;
    }

    public String get(Setting which) {
        return settings.get(which.key, which.usual);
    }

    /** The stored value if it is one of these, or else the usual one, or else the first. */
    public String oneOf(Setting which, List<String> values) {
        return values.contains(get(which)) ? get(which) : values.get(Math.max(0, values.indexOf(which.usual)));
    }

    public boolean isOn(Setting which) {
        return get(which).equals("on");
    }

    public void set(Setting which, String value) {
        settings.put(which.key, value);
        changed();
    }

    /** The time that a card takes to move, against the normal time. */
    public double pace() {
        return switch (get(Setting.ANIMATION)) {
            case "slow" -> 1.8;
            case "fast" -> 0.5;
            case "off" -> 0;
            default -> 1;
        };
    }

    public boolean dealsOnlyWinnable() {
        return !oneOf(Setting.DEALS, DEALS).equals("off");
    }

    public Optional<Difficulty> difficulty() {
        return Difficulty.named(get(Setting.DEALS));
    }

    public Deck deck() {
        return decks.deck(get(Setting.DECK), get(Setting.BACK));
    }

    public DeckChoices decks() {
        return decks;
    }

    /** The settings stay as they are, so a deck that goes is chosen again when it comes back. */
    public void offer(DeckChoices choices) {
        decks = choices;
        changed();
    }

    public Surface surface() {
        return Surface.named(get(Setting.SURFACE));
    }

    public WindowTheme theme() {
        return chosenTheme().orElseGet(() -> WindowTheme.named(isOn(Setting.SYSTEM_DARK) ? "dark" : "light"));
    }

    /** Nothing if the desktop chooses. */
    public Optional<WindowTheme> chosenTheme() {
        return Optional.of(WindowTheme.named(get(Setting.THEME)))
                .filter(theme -> theme.id().equals(get(Setting.THEME)));
    }

    /** The id of the game that was last on the table. */
    public Optional<String> lastGame() {
        return Optional.of(settings.get("game", "")).filter(id -> !id.isEmpty());
    }

    public void setLastGame(String id) {
        if (lastGame().filter(last -> !last.equals(id)).isPresent()) {
            Stream<String> ids = Stream.concat(Stream.of(id), recentGames().stream());
            settings.put("recent", ids.distinct().limit(MOST_RECENT).collect(Collectors.joining(" ")));
        }
        settings.put("game", id);
    }

    /** The ids of the games that were last on the table, the latest first. */
    public List<String> recentGames() {
        Set<String> ids = new LinkedHashSet<>();
        ids.add(settings.get("game", ""));
        ids.addAll(List.of(settings.get("recent", "").split(" ", -1)));
        ids.remove("");
        return List.copyOf(ids);
    }
}
