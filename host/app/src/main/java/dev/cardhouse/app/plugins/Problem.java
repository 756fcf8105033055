package dev.cardhouse.app.plugins;

/**
 * What is wrong with a plugin, and what to do about it. Each part is one line of whole sentences.
 *
 * @param remedy what the player can do
 * @param fix what the plugin's author can do
 */
public record Problem(String cause, String remedy, String fix) {
    static final String TRY_AGAIN =
            "It is left out until its jar is replaced, or you choose \"Try again\" in the Plugins dialog.";

    private static final String ASK_AUTHOR = "Ask its author for a corrected version.";

    private static final int LONGEST = 600;

    public Problem {
        cause = line(cause, LONGEST);
        remedy = line(remedy, LONGEST);
        fix = line(fix, LONGEST);
    }

    Problem(String cause, String remedy) {
        this(cause, remedy, remedy);
    }

    /** A problem that only the author can mend. */
    static Problem forAuthor(String cause, String fix) {
        return new Problem(cause, ASK_AUTHOR, fix);
    }

    /** Makes text from a plugin fit for a label or a terminal: one line of bounded length, with no control codes. */
    static String line(String text, int longest) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), longest); i++) {
            char c = text.charAt(i);
            line.append(Character.isISOControl(c) ? ' ' : c);
        }
        return line.toString().strip() + (text.length() > longest ? "..." : "");
    }

    /** Ends the text with a full stop, unless it has one. */
    static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }

    @Override
    public String toString() {
        return cause + " " + remedy;
    }
}
