package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * Chooses among lines by trying each on the same random layouts of the unseen cards. The lines race: one that falls
 * clearly behind drops out, so the work goes to the close calls.
 */
final class Sampler {
    private static final int MOST_LINES = 6;
    // How many standard errors behind the leader a line may fall.
    private static final double CLEAR_LEAD = 1.5;

    private static final class Entrant {
        final Line line;
        final double[] values;
        double total;

        Entrant(Line line, double[] values, double total) {
            this.line = line;
            this.values = values;
            this.total = total;
        }
    }

    private Sampler() {}

    /** The lines come with the likeliest first. It stops after about this much work. */
    static Line choose(
            Rules rules, Knowledge knowledge, List<Line> lines, Estimator estimator, int work, BooleanSupplier stop) {
        Line favourite = lines.get(0);
        // A short pack has far fewer layouts to tell apart.
        double share = Math.min(1, (double) rules.pack().size() / Cards.FACES);
        int most = (int) Math.ceil(estimator.mostSamples() * share * share);
        List<Entrant> entrants = new ArrayList<>(lines.stream()
                .filter(line -> estimator.compares(line, favourite))
                .limit(MOST_LINES)
                .map(line ->
                        new Entrant(line, new double[most], estimator.prior() * (favourite.score() - line.score())))
                .toList());
        SplittableRandom random = knowledge.random();
        for (int sample = 0;
                sample < most && entrants.size() > 1 && estimator.work() < work && !stop.getAsBoolean();
                sample++) {
            Board board = new Board(knowledge.sample(random));
            for (Entrant entrant : entrants) {
                entrant.values[sample] = estimator.value(entrant.line, after(rules, board, entrant.line));
                entrant.total += entrant.values[sample];
            }
            Entrant leader = leader(entrants);
            int samples = sample + 1;
            entrants.removeIf(entrant -> !entrant.equals(leader) && isBeaten(entrant, leader, samples));
        }
        return leader(entrants).line;
    }

    private static Position after(Rules rules, Board board, Line line) {
        Arrays.stream(line.moves()).forEach(move -> rules.play(board, move));
        Position after = board.position();
        board.undoTo(0);
        return after;
    }

    /** Of equals, the first. */
    private static Entrant leader(List<Entrant> entrants) {
        return Collections.max(entrants, Comparator.comparingDouble(entrant -> entrant.total));
    }

    /** Early on, only a line that loses again and again drops out. Later, so does one that makes no difference. */
    private static boolean isBeaten(Entrant entrant, Entrant leader, int samples) {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < samples; i++) {
            double lead = leader.values[i] - entrant.values[i];
            sum += lead;
            squares += lead * lead;
        }
        double lead = leader.total - entrant.total;
        int most = entrant.values.length;
        if (samples < most / 4) {
            return samples >= most / 8 && sum > 0 && lead > CLEAR_LEAD * Math.sqrt(squares);
        }
        return lead >= CLEAR_LEAD * Math.sqrt(Math.max(0, squares - sum * sum / samples));
    }
}
