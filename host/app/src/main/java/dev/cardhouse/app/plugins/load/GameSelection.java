package dev.cardhouse.app.plugins.load;

/**
 * Which of a plugin's games to compile. A start compiles only the one that it opens.
 *
 * @param likelyClass the class that had the game last time, if that is known
 */
public record GameSelection(Kind kind, String gameId, String likelyClass) {
    public static final GameSelection ALL = new GameSelection(Kind.ALL, "", "");
    public static final GameSelection FIRST_IN_MENU = new GameSelection(Kind.FIRST_IN_MENU, "", "");

    /** How the games are chosen. */
    public enum Kind {
        ALL,
        FIRST_IN_MENU,
        BY_ID
    }

    public static GameSelection byId(String gameId, String likelyClass) {
        return new GameSelection(Kind.BY_ID, gameId, likelyClass);
    }

    boolean includes(String id) {
        return kind != Kind.BY_ID || id.equals(gameId);
    }
}
