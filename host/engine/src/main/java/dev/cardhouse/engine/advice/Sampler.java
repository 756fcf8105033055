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
    // How many standard errors behind the leader a line may fall.
    private static final double CLEAR_LEAD = 1.5;

    /** A line with its value on each sample so far, and their sum with its head start. */
    private static final class Candidate {
        final Line line;
        final double[] values;
        double total;

        Candidate(Line line, double[] values, double total) {
            this.line = line;
            this.values = values;
            this.total = total;
        }
    }

    private Sampler() {}

    /** Picks one of the lines, which come cheapest first, in about this much work. */
    static Line choose(
            Rules rules, Knowledge knowledge, List<Line> lines, Estimator estimator, int work, BooleanSupplier stop) {
        Line favourite = lines.get(0);
        // A short pack has far fewer layouts to tell apart.
        double share = Math.min(1, (double) rules.pack().size() / Cards.FACES);
        int most = (int) Math.ceil(estimator.mostSamples * share * share);
        List<Candidate> candidates = new ArrayList<>(lines.stream()
                .filter(line -> estimator.compares(line, favourite))
                .limit(estimator.mostLines)
                .map(line ->
                        new Candidate(line, new double[most], estimator.prior * (favourite.score() - line.score())))
                .toList());
        SplittableRandom random = knowledge.random();
        for (int sample = 0;
                sample < most && candidates.size() > 1 && estimator.work < work && !stop.getAsBoolean();
                sample++) {
            Position layout = knowledge.sample(random);
            for (Candidate candidate : candidates) {
                Position start = estimator.dependsOnNextCard() && !favourite.draws()
                        ? knowledge.exchanged(layout, favourite.lastSource(), candidate.line.lastSource())
                        : layout;
                candidate.values[sample] = estimator.value(candidate.line, after(rules, start, candidate.line));
                candidate.total += candidate.values[sample];
            }
            Candidate leader = leader(candidates);
            int samples = sample + 1;
            candidates.removeIf(candidate -> !candidate.equals(leader) && isBeaten(candidate, leader, samples));
        }
        return leader(candidates).line;
    }

    private static Position after(Rules rules, Position start, Line line) {
        Board board = new Board(start);
        Arrays.stream(line.moves()).forEach(move -> rules.play(board, move));
        return board.position();
    }

    /** The candidate with the highest total; of equals, the first. */
    private static Candidate leader(List<Candidate> candidates) {
        return Collections.max(candidates, Comparator.comparingDouble(candidate -> candidate.total));
    }

    /**
     * Whether a candidate drops out. Early on it must have lost again and again; later it is enough to make no
     * difference.
     */
    private static boolean isBeaten(Candidate candidate, Candidate leader, int samples) {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < samples; i++) {
            double lead = leader.values[i] - candidate.values[i];
            sum += lead;
            squares += lead * lead;
        }
        double lead = leader.total - candidate.total;
        int most = candidate.values.length;
        if (samples < most / 4) {
            return samples >= most / 8 && sum > 0 && lead > CLEAR_LEAD * Math.sqrt(squares);
        }
        return lead >= CLEAR_LEAD * Math.sqrt(Math.max(0, squares - sum * sum / samples));
    }
}
