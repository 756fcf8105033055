package dev.cardhouse.app.cli;

import dev.cardhouse.engine.solve.Survey;
import dev.cardhouse.engine.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The summary of a survey. */
final class Tally {
    private static final double Z_95 = 1.959964;

    private final String game;
    private final boolean fair;
    private long deals;
    private long won;
    private long undecided;

    Tally(String game, boolean fair) {
        this.game = game;
        this.fair = fair;
    }

    void add(Survey.Row row) {
        deals++;
        won += row.verdict() == Verdict.WINNABLE ? 1 : 0;
        undecided += row.verdict() == Verdict.UNKNOWN ? 1 : 0;
    }

    /** Undecided deals count as lost for the interval's lower end, and as won for its upper end. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        if (deals == 0) {
            return lines;
        }
        String counts = fair
                ? won + " won, " + (deals - won) + " lost"
                : won + " winnable, " + (deals - won - undecided) + " unwinnable, " + undecided + " unknown";
        lines.add(game + ", " + deals + (deals == 1 ? " deal: " : " deals: ") + counts);
        String share = percent((double) won / deals)
                + (undecided == 0 ? "" : " to " + percent((double) (won + undecided) / deals));
        lines.add((fair ? "Won by hints alone: " : "Winnable: ") + share + " (95% interval "
                + percent(wilson(won, -Z_95)) + " to " + percent(wilson(won + undecided, Z_95)) + ")");
        if (undecided > 0) {
            lines.add("The lower figures count the " + undecided + (fair ? " that ran out of time" : " unknown")
                    + " as lost, the upper as won. A longer --time narrows the gap.");
        }
        return lines;
    }

    /** One end of Wilson's score interval, which holds up near 0% and 100%. */
    private double wilson(long successes, double z) {
        double spread = z * Math.sqrt(successes * (1 - (double) successes / deals) + z * z / 4);
        return Math.max(0, (successes + z * z / 2 + spread) / (deals + z * z));
    }

    private String percent(double share) {
        // Enough places that one deal more or less shows.
        int places = Math.max(1, (int) Math.ceil(Math.log10((double) deals)) - 2);
        return String.format(Locale.ROOT, "%." + places + "f%%", 100 * share);
    }
}
