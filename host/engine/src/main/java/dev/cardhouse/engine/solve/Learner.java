package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Learns weights for a game by playing it. Each lesson nudges every weight up or down at random, tries one deal with
 * those nudges and with their opposites, and leans towards whichever did better (simultaneous perturbation). Lessons
 * count positions and not time, so the same lessons give the same weights on any machine.
 */
public final class Learner {
    // Far from any deal that a survey is likely to report on.
    private static final long FIRST_DEAL = 1_000_000_001L;
    private static final int MOST_WORK = 40_000;
    private static final long MOST_BYTES = 64 << 20;
    private static final double RATE = 0.08;
    private static final double NUDGE = 0.2;
    // A line a tenth shorter is worth a search a tenth longer.
    private static final double BREVITY = 1;
    // Below this much work, a search costs less than shortening and checking its line.
    private static final int CHEAP = 3000;

    /** What the weights are to be good at. */
    public enum Aim {
        /** Short wins from short searches that know every card. */
        SOLVING,
        /** Winning by hints alone. */
        HINTS
    }

    /** One set of rules, with the grain of each weight that matters to it. */
    private record Course(Rules rules, Strategies strategies, Hints hints, Map<String, Integer> grains) {
        static Course of(Rules rules) {
            Strategies strategies = new Strategies(rules, Weights.defaults(), Pruning.ALL);
            Shape shape = strategies.shape(rules.deal(FIRST_DEAL));
            Map<String, Integer> grains = new LinkedHashMap<>();
            for (int pile = 0; pile < shape.roles.length; pile++) {
                for (Feature feature : Feature.values()) {
                    if (feature.matters(shape, pile)) {
                        grains.put(Weights.name(shape.roles[pile], feature), feature.grain());
                    }
                }
            }
            return new Course(rules, strategies, Hints.of(rules), grains);
        }
    }

    private final List<Course> courses;
    private final List<String> names;
    private final Aim aim;

    /** Learns one set of weights for all of these rules, which take turns. */
    public Learner(List<Rules> games, Aim aim) {
        this.aim = aim;
        courses = games.stream().map(Course::of).toList();
        names = courses.stream()
                .flatMap(course -> course.grains().keySet().stream())
                .distinct()
                .toList();
    }

    /** Starts from the weights that the first game has now, and tells the listener of each lesson done. */
    public Weights learn(int lessons, Runnable listener) {
        return learn(Weights.of(courses.get(0).rules()), lessons, listener);
    }

    Weights learn(Weights first, int lessons, Runnable listener) {
        Weights start = aim == Aim.HINTS ? first.forHints() : first;
        SplittableRandom random = new SplittableRandom(start.toString().hashCode());
        double[] weights = names.stream().mapToDouble(start::get).toArray();
        double[] mean = weights.clone();
        double[] nudges = new double[weights.length];
        double[] variance = new double[courses.size()];
        for (int lesson = 0; lesson < lessons && !Thread.currentThread().isInterrupted(); lesson++) {
            int turn = lesson % courses.size();
            Course course = courses.get(turn);
            for (int i = 0; i < nudges.length; i++) {
                Integer grain = course.grains().get(names.get(i));
                nudges[i] =
                        grain == null ? 0 : (random.nextBoolean() ? 1 : -1) * (NUDGE * Math.abs(weights[i]) + grain);
            }
            Position deal = course.rules().deal(FIRST_DEAL + random.nextInt(1 << 29));
            double with = loss(course, deal, rounded(weights, nudges, 1));
            double gain = Double.isNaN(with) ? 0 : loss(course, deal, rounded(weights, nudges, -1)) - with;
            if (Math.abs(gain) > 0) {
                variance[turn] += (gain * gain - variance[turn]) * (variance[turn] == 0 ? 1 : 0.02);
                double lean = Math.max(-3, Math.min(3, gain / Math.sqrt(variance[turn])));
                double step = RATE * (1 - 0.8 * lesson / lessons) * lean;
                Arrays.setAll(weights, i -> weights[i] + step * nudges[i]);
            }
            // The weights jitter to the last, so the answer is their mean over the final third.
            int averaged = Math.max(1, lesson - lessons / 3 * 2);
            Arrays.setAll(mean, i -> mean[i] + (weights[i] - mean[i]) / averaged);
            listener.run();
        }
        Weights learned = rounded(mean, nudges, 0);
        return aim == Aim.HINTS ? learned.asHints() : learned;
    }

    private Weights rounded(double[] weights, double[] nudges, int sign) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            long value = Math.round(weights[i] + sign * nudges[i]);
            values.put(names.get(i), (int) Math.max(-Weights.LIMIT, Math.min(Weights.LIMIT, value)));
        }
        return new Weights(values);
    }

    /** Lower is better. Not a number for a deal that cannot be won, which teaches nothing. */
    private double loss(Course course, Position deal, Weights weights) {
        Strategy strategy = new Strategy(course.strategies().shape(deal), weights);
        return aim == Aim.HINTS ? lossByHints(course, strategy, deal) : lossBySearch(strategy, deal);
    }

    private static double lossBySearch(Strategy strategy, Position deal) {
        Search search = new Search(strategy, deal, Horizon.NONE, MOST_BYTES);
        int[] fewest = {deal.cardCount()};
        search.watch((node, cost, toll, turnsUp) ->
                fewest[0] = Math.min(fewest[0], strategy.shape.cardsLeft(search.board())));
        Verdict verdict = search.run(MOST_WORK, Thread.currentThread()::isInterrupted);
        double effort = Math.log((double) search.work() + CHEAP);
        return switch (verdict) {
            case WINNABLE -> effort + BREVITY * Math.log((search.winningLine().length + 1) / (3.0 * deal.cardCount()));
            case UNKNOWN -> effort + 0.5 + (double) fewest[0] / deal.cardCount();
            case UNWINNABLE -> Double.NaN;
        };
    }

    /** A lost game counts for more the further it got, which gives a slope where wins are rare. */
    private static double lossByHints(Course course, Strategy strategy, Position deal) {
        FairGame game = FairGame.play(course.hints().judgingBy(strategy), deal, Thread.currentThread()::isInterrupted);
        double cards = deal.cardCount();
        if (game.won()) {
            return game.moves() / (5 * cards) - 1;
        }
        Position end = game.end();
        long faceDown = IntStream.range(0, end.pileCount())
                .flatMap(pile -> Arrays.stream(end.cards(pile)))
                .filter(Cards::isDown)
                .count();
        return (strategy.shape.cardsLeft(new Board(end)) + faceDown) / cards;
    }
}
