package dev.cardhouse.engine.record.foreign;

import dev.cardhouse.engine.record.foreign.ForeignMove.Place;
import dev.cardhouse.engine.record.foreign.ForeignMove.Role;
import dev.cardhouse.engine.record.parsing.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** fc-solve's moves in words, such as "Move 2 cards from stack 5 to stack 1". It counts stacks and cells from 0. */
public final class FcSolveMoves {
    private static final String PLACE = "((?:stack|freecell) \\d{1,2}|the foundations)";
    private static final Pattern MOVE = Pattern.compile(
            "move (?:(a|[1-9]\\d?) cards? from|the sequence on top of) " + PLACE + " to " + PLACE + "\\.?");
    private static final Pattern START = Pattern.compile("(?i)\\bmove .{0,24}\\b(?:stack|freecell) ++\\d");
    private static final int SUIT = 13;

    private FcSolveMoves() {}

    /** Whether a game calls some of its piles what fc-solve calls its columns or cells. */
    public static boolean sharesPileNames(Collection<String> groups) {
        return groups.contains("stack") || groups.contains("freecell");
    }

    /** Whether a line was meant as such a move, however badly, and so must not be passed over as prose. */
    public static boolean resembles(String line) {
        return START.matcher(line).find();
    }

    /**
     * The move of a cleaned line, or nothing if it is not one. The list is empty for the removal of a finished suit, in a
     * game that does that by itself.
     */
    public static Optional<List<ForeignMove>> read(String line, TableRoles table) {
        Matcher move = MOVE.matcher(Spelling.lower(line).replaceAll(" ++", " "));
        if (!move.matches() || place(move.group(2)).role() == Role.FOUNDATION) {
            return Optional.empty();
        }
        String cards = move.group(1);
        if (cards == null && table.clearsRuns()) {
            return Optional.of(List.of());
        }
        int count = cards == null ? SUIT : cards.equals("a") ? 1 : Integer.parseInt(cards);
        return Optional.of(List.of(new ForeignMove(line, place(move.group(2)), place(move.group(3)), count)));
    }

    /** The line that fc-solve would write for a move between two places, as it names them. */
    static String write(int count, String from, String to) {
        return count == SUIT && place(to).role() == Role.FOUNDATION
                ? "Move the sequence on top of " + from + " to " + to
                : "Move " + (count == 1 ? "a card" : count + " cards") + " from " + from + " to " + to;
    }

    private static Place place(String name) {
        if (name.endsWith("foundations")) {
            return new Place(Role.FOUNDATION, 0, name);
        }
        int index = Integer.parseInt(name.substring(name.indexOf(' ') + 1));
        return new Place(name.startsWith("stack") ? Role.COLUMN : Role.CELL, index, name);
    }
}
