package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Learns weights for a game by playing it. Each lesson nudges every weight up or down at random, tries one deal with
 * those nudges and with their opposites, and leans towards whichever did better (simultaneous perturbation). Lessons
 * count positions and not time, so the same lessons give the same weights on any machine.
 */
public final class Learner {
    /** Far from any deal that a survey is likely to report on. */
    static final long FIRST_DEAL = 1_000_000_001L;

    static final int MOST_STATES = Integer.getInteger("cap", 20_000);
    private static final long MOST_BYTES = 64 << 20;
    static final double RATE = Double.parseDouble(System.getProperty("rate", "0.06"));
    static final double NUDGE = Double.parseDouble(System.getProperty("nudge", "0.2"));

    // A line a tenth shorter is worth a search about a third longer.
    static final double BREVITY = Double.parseDouble(System.getProperty("brev", "3"));

    // Below this many positions, a search costs less than checking its line does.
    static final int CHEAP = Integer.getInteger("cheap", 1000);

    /** What the weights are to be good at. */
    public enum Aim {
        /** Short wins from short searches that know every card. */
        SOLVING,

        /** Winning by hints alone. */
        HINTS
    }

    private final List<Rules> games;
    private final List<Strategies> shapes;
    private final Aim aim;
    private final List<String> names = new ArrayList<>();
    private final List<Integer> grains = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));

    /** Learns one set of weights for all of these rules. */
    public Learner(List<Rules> games, Aim aim) {
        this.games = List.copyOf(games);
        this.aim = aim;
        shapes = games.stream()
                .map(rules -> new Strategies(rules, Weights.defaults(), Pruning.ALL))
                .toList();
        for (int i = 0; i < games.size(); i++) {
            Shape shape = shapes.get(i).shape(games.get(i).deal(FIRST_DEAL));
            for (int pile = 0; pile < shape.roles.length; pile++) {
                for (Feature feature : Feature.values()) {
                    String name = Weights.name(shape.roles[pile], feature);
                    if (feature.matters(shape, pile) && !names.contains(name)) {
                        names.add(name);
                        grains.add(feature.grain());
                    }
                }
            }
        }
    }

    /** Starts from the weights that the game has now. Tells the listener of each lesson done. */
    public Weights learn(int lessons, Runnable listener) {
        return learn(Weights.of(games.get(0)), lessons, listener);
    }

    Weights learn(Weights first, int lessons, Runnable listener) {
        double[] weights = names.stream().mapToDouble(first::get).toArray();
        double[] mean = weights.clone();
        double[] nudges = new double[weights.length];
        double[] variance = new double[games.size()];
        for (int lesson = 0; lesson < lessons && !Thread.currentThread().isInterrupted(); lesson++) {
            int game = lesson % games.size();
            Position deal = games.get(game).deal(FIRST_DEAL + random.nextInt(1 << 29));
            Arrays.setAll(nudges, i -> (random.nextBoolean() ? 1 : -1) * (NUDGE * Math.abs(weights[i]) + grains.get(i)));
            double one = loss(game, deal, weights(weights, nudges, 1));
            double gain = Double.isNaN(one) ? one : loss(game, deal, weights(weights, nudges, -1)) - one;
            if (Math.abs(gain) > 0) {
                variance[game] += (gain * gain - variance[game]) * (variance[game] == 0 ? 1 : 0.02);
                double step = RATE * (1 - 0.7 * lesson / lessons) * Math.max(-3, Math.min(3, gain / Math.sqrt(variance[game])));
                Arrays.setAll(weights, i -> weights[i] + step * nudges[i]);
            }
            // The weights jitter to the last, so the answer is their mean over the final third.
            int averaged = Math.max(1, lesson - lessons * 2 / 3);
            Arrays.setAll(mean, i -> mean[i] + (weights[i] - mean[i]) / averaged);
            listener.run();
        }
        return weights(mean, nudges, 0);
    }

    private Weights weights(double[] weights, double[] nudges, int sign) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            long value = Math.round(weights[i] + sign * nudges[i]);
            values.put(names.get(i), (int) Math.max(-Weights.LIMIT, Math.min(Weights.LIMIT, value)));
        }
        return new Weights(values);
    }

    /** Lower is better. Not a number for a deal that cannot be won, which teaches nothing. */
    private double loss(int game, Position deal, Weights weights) {
        Shape shape = shapes.get(game).shape(deal);
        Strategy strategy = new Strategy(shape, weights);
        return aim == Aim.HINTS ? lossByHints(strategy, deal) : lossBySearch(strategy, deal);
    }

    private static double lossBySearch(Strategy strategy, Position deal) {
        Search search = new Search(strategy, deal, Horizon.NONE, MOST_BYTES);
        int[] fewest = {deal.cardCount()};
        search.watch((node, cost, moves, turnsUp) ->
                fewest[0] = Math.min(fewest[0], strategy.shape.cardsLeft(search.board())));
        Verdict verdict = search.run(MOST_STATES, Thread.currentThread()::isInterrupted);
        double effort = Math.log((double) search.states() + CHEAP);
        return switch (verdict) {
            case WINNABLE -> effort + BREVITY * Math.log(search.winningLine().length / (3.0 * deal.cardCount()));
            case UNKNOWN -> effort + (double) fewest[0] / deal.cardCount();
            case UNWINNABLE -> Double.NaN;
        };
    }

    private static double lossByHints(Strategy strategy, Position deal) {
        FairGame game = FairGame.play(new Hints(strategy.shape.rules, position -> strategy), deal, () -> false);
        Board end = new Board(game.end());
        int faceDown = 0;
        for (int pile = 0; pile < deal.pileCount(); pile++) {
            for (int i = 0; i < end.size(pile); i++) {
                faceDown += Cards.isDown(end.card(pile, i)) ? 1 : 0;
            }
        }
        double cards = deal.cardCount();
        return game.won() ? game.moves() / (20 * cards) : 0.5 + (strategy.shape.cardsLeft(end) + faceDown) / cards;
    }
}
