package dev.cardhouse.engine.tuning;

import dev.cardhouse.engine.advice.HintedGame;
import dev.cardhouse.engine.advice.Hints;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.eval.Heuristic;
import dev.cardhouse.engine.solve.eval.Heuristics;
import dev.cardhouse.engine.solve.search.Search;
import dev.cardhouse.engine.weights.Feature;
import dev.cardhouse.engine.weights.Role;
import dev.cardhouse.engine.weights.Weights;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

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
    private static final int TUNING_LESSONS = 1_000;
    private static final int TRIAL_DEALS = 100;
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
    private record TrainingGame(Rules rules, Map<String, Integer> grains) {
        static TrainingGame of(Rules rules, Aim aim) {
            GameAnalysis analysis = Heuristics.of(rules).analysis(rules.deal(FIRST_DEAL));
            Map<String, Integer> grains = new LinkedHashMap<>();
            for (int pile = 0; pile < analysis.roles.length; pile++) {
                for (Feature feature : Feature.values()) {
                    if (matters(feature, analysis, pile, aim)) {
                        grains.put(Weights.name(analysis.roles[pile], feature), feature.grain());
                    }
                }
            }
            return new TrainingGame(rules, grains);
        }
    }

    /** Whether a feature can tell two positions apart by what lies in this pile, and so is worth learning a weight for. */
    private static boolean matters(Feature feature, GameAnalysis analysis, int pile, Aim aim) {
        Role role = analysis.roles[pile];
        PileRule rule = analysis.rules.pile(pile);
        boolean talon = Bits.has(analysis.talonPiles(), pile);
        boolean read = role != Role.DONE && !Bits.has(analysis.judgedBySize(), pile);
        boolean deep = read && role != Role.CELL && ((role != Role.SUPPLY && role != Role.RESERVE) || rule.dealt() > 1);
        return switch (feature) {
            case MOVE -> true;
            case TRUST -> false;
            case HIDES, REACH -> aim == Aim.HINTS && role.builds() && rule.dealtDown() > 0;
            case TANGLE, PIECES, STRANDED, PINS, CLOSED, CLUTTER, LENGTH, WELCOME -> aim == Aim.HINTS && role.builds();
            case WAIT ->
                analysis.foundations != 0
                        && (role.builds()
                                ? aim == Aim.HINTS
                                : role == Role.CELL && analysis.piles(Role.BUILD, Role.RUNS, Role.SORT) == 0);
            case DRAW, TURN -> analysis.rules.draw().isPresent();
            case REPEAT -> aim == Aim.SOLVING || analysis.dealsOntoColumns();
            case APART, LONELY -> analysis.covering != 0;
            case FAR -> analysis.lateParking != null;
            case STUCK -> role == Role.BUILD || role == Role.SORT;
            case LEFT -> analysis.hasPatternGoal();
            case SPREAD -> analysis.order != null;
            case CARD -> role != Role.DONE && !(talon && role == Role.STOCK);
            case HIDDEN -> deep && rule.dealtDown() > 0;
            case BUSY -> role != Role.DONE && rule.kind().count() > 1;
            case LOW -> read;
            case RARE -> deep && analysis.order == null && role == Role.SUPPLY;
            case CROWD -> deep || (role == Role.SUPPLY && rule.dealt() > 1);
            case SPLIT -> role == Role.SORT || role == Role.PARK || role == Role.HEAP;
            case BLOCKS -> deep && analysis.order != null;
            case DIG, SOON -> deep && analysis.foundations != 0;
            default -> deep;
        };
    }

    private final List<TrainingGame> games;
    private final List<String> names;
    private final Aim aim;

    /** Learns one set of weights for all of these rules, which take turns. */
    public Learner(List<Rules> rules, Aim aim) {
        this.aim = aim;
        games = rules.stream().map(each -> TrainingGame.of(each, aim)).toList();
        names = games.stream()
                .flatMap(game -> game.grains().keySet().stream())
                .distinct()
                .toList();
    }

    /**
     * Tunes one game, for solving and then, if it hides cards, for hints. Each part is kept only if it does better on deals
     * that it was not learned on. It takes about a minute.
     *
     * @param progress is told the share that is done, from 0 to 1, on the calling thread
     * @return all that the game should carry as its weights; nothing if they are no better, or the thread is interrupted
     */
    public static Optional<Weights> tune(Rules rules, DoubleConsumer progress) {
        List<Aim> aims = rules.flow().hiding() == 0 ? List.of(Aim.SOLVING) : List.of(Aim.values());
        Map<String, Integer> own = rules.presentation().weights();
        Weights tuned = new Weights(own);
        boolean better = false;
        AtomicInteger done = new AtomicInteger();
        Runnable step =
                () -> progress.accept(done.incrementAndGet() / (double) (aims.size() * (TUNING_LESSONS + TRIAL_DEALS)));
        for (Aim aim : aims) {
            Learner learner = new Learner(List.of(rules), aim);
            Weights learned = learner.learn(TUNING_LESSONS, step);
            if (learner.beatsPresentWeights(learned, step)) {
                tuned = tuned.overriddenBy(Weights.parse(learned.toString()));
                better = true;
            }
        }
        return better && !Thread.currentThread().isInterrupted() ? Optional.of(tuned) : Optional.empty();
    }

    private boolean beatsPresentWeights(Weights learned, Runnable listener) {
        TrainingGame game = games.get(0);
        Weights candidate = aim == Aim.HINTS ? learned.forHints() : learned;
        double gain = 0;
        for (int i = 1; i <= TRIAL_DEALS && !Thread.currentThread().isInterrupted(); i++) {
            Position deal = game.rules().deal(FIRST_DEAL - i);
            double difference = loss(game, deal, presentWeights()) - loss(game, deal, candidate);
            gain += Double.isNaN(difference) ? 0 : difference;
            listener.run();
        }
        return gain > 0;
    }

    private Weights presentWeights() {
        Weights weights = Heuristics.weightsOf(games.get(0).rules());
        return aim == Aim.HINTS ? weights.forHints() : weights;
    }

    /** Starts from the weights that the first game has now, and tells the listener of each lesson done. */
    public Weights learn(int lessons, Runnable listener) {
        Weights start = presentWeights();
        SplittableRandom random = new SplittableRandom(start.toString().hashCode());
        double[] weights = names.stream().mapToDouble(start::get).toArray();
        double[] mean = weights.clone();
        double[] nudges = new double[weights.length];
        double[] variance = new double[games.size()];
        for (int lesson = 0; lesson < lessons && !Thread.currentThread().isInterrupted(); lesson++) {
            int turn = lesson % games.size();
            TrainingGame game = games.get(turn);
            for (int i = 0; i < nudges.length; i++) {
                Integer grain = game.grains().get(names.get(i));
                nudges[i] =
                        grain == null ? 0 : (random.nextBoolean() ? 1 : -1) * (NUDGE * Math.abs(weights[i]) + grain);
            }
            Position deal = game.rules().deal(FIRST_DEAL + random.nextInt(1 << 29));
            double with = loss(game, deal, rounded(weights, nudges, 1));
            double gain = Double.isNaN(with) ? 0 : loss(game, deal, rounded(weights, nudges, -1)) - with;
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
        return aim == Aim.HINTS
                ? learned.with(Feature.TRUST, start.get(Feature.TRUST)).asHints()
                : learned;
    }

    private Weights rounded(double[] weights, double[] nudges, int sign) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            long value = Math.round(weights[i] + sign * nudges[i]);
            values.put(names.get(i), (int) Math.max(-Weights.LIMIT, Math.min(Weights.LIMIT, value)));
        }
        return new Weights(values);
    }

    /** How badly some weights play a deal; NaN if it cannot be won, which teaches nothing. */
    private double loss(TrainingGame game, Position deal, Weights weights) {
        Heuristic heuristic = new Heuristic(Heuristics.of(game.rules()).analysis(deal), weights);
        return aim == Aim.HINTS ? lossByHints(game, heuristic, deal) : lossBySearch(heuristic, deal);
    }

    private static double lossBySearch(Heuristic heuristic, Position deal) {
        Search search = new Search(heuristic, deal, Horizon.NONE, MOST_BYTES);
        int[] fewest = {deal.cardCount()};
        search.watch((node, cost, pathCost, turnsUp) ->
                fewest[0] = Math.min(fewest[0], heuristic.analysis.rules.goal().cardsLeft(search.board())));
        search.run(MOST_WORK, Thread.currentThread()::isInterrupted);
        double effort = Math.log((double) search.work() + CHEAP);
        if (search.isWon()) {
            return effort + BREVITY * Math.log((search.winningLine().length + 1) / (3.0 * deal.cardCount()));
        }
        return search.isExhausted() ? Double.NaN : effort + 0.5 + (double) fewest[0] / deal.cardCount();
    }

    /** A lost game counts for more the further it got, which tells weights apart where wins are rare. */
    private static double lossByHints(TrainingGame training, Heuristic heuristic, Position deal) {
        HintedGame game = HintedGame.play(
                Hints.of(training.rules()).judgingBy(heuristic),
                Play.ofPosition(training.rules(), deal),
                Duration.ofDays(1));
        double cards = deal.cardCount();
        if (game.won()) {
            return game.moves() / (5 * cards) - 1;
        }
        Board end = new Board(game.end().position());
        return (training.rules().goal().cardsLeft(end) + Horizon.faceDownCards(end)) / cards;
    }
}
