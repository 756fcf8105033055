package dev.cardhouse.api;

import java.util.List;
import java.util.regex.Pattern;

/** What a game is called, and its help. All of it is plain text: markup is shown as typed. Immutable. */
public final class GameInfo {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,39}");
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_TEXT = 4000;
    private static final int LONGEST_TWIST = 300;
    private static final int MOST_TIPS = 50;

    private final String id;
    private final String name;
    private final String about;
    private final String twist;
    private final List<String> advice;
    private final String credit;
    private final int menuOrder;

    private GameInfo(String id, String name, String about, String twist, List<String> advice, String credit, int menuOrder) {
        this.id = id;
        this.name = name;
        this.about = about;
        this.twist = twist;
        this.advice = advice;
        this.credit = credit;
        this.menuOrder = menuOrder;
    }

    /**
     * Names a game.
     *
     * @param id up to 40 lower-case letters, digits and hyphens; saves and statistics are filed under it, so keep it
     * @param name what the player sees: one line of up to 60 characters
     */
    public static GameInfo of(String id, String name) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "The game id \"" + id + "\" must be up to 40 lower-case letters, digits and hyphens.");
        }
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("The name of " + id + " must be one line of 1 to 60 characters.");
        }
        return new GameInfo(id, name.strip(), "", "", List.of(), "", 1000);
    }

    /** Returns the id that records and commands use. */
    public String id() {
        return id;
    }

    /** Returns the name that the player sees. */
    public String name() {
        return name;
    }

    /** Adds a few sentences that introduce the game. The host writes out the rules themselves. */
    public GameInfo about(String text) {
        return new GameInfo(id, name, checked(text), twist, advice, credit, menuOrder);
    }

    /** Returns the introduction, which may be empty. */
    public String about() {
        return about;
    }

    /**
     * Adds the rule that makes this game different, in up to 300 characters. The rules page and the tour lead with it.
     *
     * @since 1.1
     */
    public GameInfo twist(String text) {
        if (text.length() > LONGEST_TWIST) {
            throw new IllegalArgumentException("A twist may have at most " + LONGEST_TWIST + " characters.");
        }
        return new GameInfo(id, name, about, text, advice, credit, menuOrder);
    }

    /**
     * Returns the rule that makes this game different, which may be empty.
     *
     * @since 1.1
     */
    public String twist() {
        return twist;
    }

    /** Adds up to 50 tips on playing well. */
    public GameInfo advice(String... tips) {
        if (tips.length > MOST_TIPS) {
            throw new IllegalArgumentException("A game may give at most " + MOST_TIPS + " tips.");
        }
        List<String> copy = List.of(tips);
        copy.forEach(GameInfo::checked);
        return new GameInfo(id, name, about, twist, copy, credit, menuOrder);
    }

    /** Returns the tips, of which there may be none. */
    public List<String> advice() {
        return advice;
    }

    /** Adds a line on who designed the game. */
    public GameInfo credit(String text) {
        return new GameInfo(id, name, about, twist, advice, checked(text), menuOrder);
    }

    /** Returns the credit, which may be empty. */
    public String credit() {
        return credit;
    }

    /** Places the game in the menu: lower numbers come first, and equals go by name. The default is 1000. */
    public GameInfo menuOrder(int order) {
        return new GameInfo(id, name, about, twist, advice, credit, order);
    }

    /** Returns the game's place in the menu. */
    public int menuOrder() {
        return menuOrder;
    }

    @Override
    public String toString() {
        return id;
    }

    private static String checked(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("A help text may have at most " + LONGEST_TEXT + " characters.");
        }
        return text;
    }
}
