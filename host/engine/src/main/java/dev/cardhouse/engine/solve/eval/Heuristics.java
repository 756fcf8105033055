package dev.cardhouse.engine.solve.eval;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.FoundationOrder;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.weights.Feature;
import dev.cardhouse.engine.weights.Weights;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** The heuristics of one game, worked out when first needed. Safe for any number of threads. */
public final class Heuristics {
    // How many variations are cached. Later ones are seldom reached, and cheap to make.
    private static final int KEPT = 16;

    // The least share of its price that a move has in a restart.
    private static final double LEAST_MOVE_SHARE = 1 / 16.0;
    // The share of restarts that charge for repeats, and their charge in prices of a move.
    private static final double REPEAT_SHARE = 2 / 3.0;
    private static final double REPEAT_PRICE = 1.5;

    private record Key(long starts, int variation, boolean seeksAnyWin) {}

    private final Rules rules;
    private final Weights weights;
    private final Set<Pruning> pruning;
    private final Map<Long, GameAnalysis> analyses = new ConcurrentHashMap<>();
    private final Map<Key, Heuristic> heuristics = new ConcurrentHashMap<>();

    public Heuristics(Rules rules, Weights weights, Set<Pruning> pruning) {
        this.rules = rules;
        this.weights = weights;
        this.pruning = pruning;
    }

    /** The heuristics with the game's usual weights and every pruning, shared by all who search these rules. */
    public static Heuristics of(Rules rules) {
        return rules.derived(Heuristics.class, same -> new Heuristics(same, weightsOf(same), Pruning.ALL));
    }

    /** The default weights, with the game's own in place of them for each role that it has weights for. */
    public static Weights weightsOf(Rules rules) {
        return Weights.defaults().overriddenBy(rules.presentation().weights());
    }

    public Rules rules() {
        return rules;
    }

    /** The analysis for a position. It can depend on the deal, which may set the foundations' starting rank. */
    public GameAnalysis analysis(Position position) {
        return analysis(FoundationOrder.starts(rules, new Board(position)));
    }

    private GameAnalysis analysis(long starts) {
        return analyses.computeIfAbsent(starts, key -> new GameAnalysis(rules, key, pruning));
    }

    /** Variation 0 has the weights as they are given; each other has them perturbed in its own way. */
    public Heuristic get(Position position, int variation) {
        return get(position, variation, false);
    }

    /**
     * The heuristic for a restart: a variation that cares less for the length of a win. Cheap moves and a charge for repeats each win hard deals of some
     * games and slow others, so they are drawn at random.
     */
    public Heuristic forRestart(Position position, int variation) {
        return get(position, variation, true);
    }

    private Heuristic get(Position position, int variation, boolean seeksAnyWin) {
        Key key = new Key(FoundationOrder.starts(rules, new Board(position)), variation, seeksAnyWin);
        return variation < KEPT ? heuristics.computeIfAbsent(key, this::make) : make(key);
    }

    private Heuristic make(Key key) {
        Weights varied = key.variation() == 0 ? weights : weights.perturbed(key.variation());
        if (key.seeksAnyWin()) {
            SplittableRandom random = new SplittableRandom(key.variation());
            double share = StrictMath.pow(LEAST_MOVE_SHARE, random.nextDouble());
            if (random.nextDouble() < REPEAT_SHARE && varied.get(Feature.REPEAT) == 0) {
                varied = varied.with(Feature.REPEAT, (int) (REPEAT_PRICE * varied.get(Feature.MOVE)));
            }
            varied = varied.scaling(Feature.MOVE, share).scaling(Feature.DRAW, share);
        }
        return new Heuristic(analysis(key.starts()), varied);
    }
}
