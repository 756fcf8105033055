package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The strategies of one game, worked out when first needed. Safe for any number of threads. */
final class Strategies {
    // Later variations are seldom reached, and cost less to make than to search with.
    private static final int KEPT = 16;

    private record Key(long starts, int variation) {}

    private final Rules rules;
    private final Weights weights;
    private final Set<Pruning> pruning;
    private final Map<Long, Shape> shapes = new ConcurrentHashMap<>();
    private final Map<Key, Strategy> strategies = new ConcurrentHashMap<>();

    Strategies(Rules rules, Weights weights, Set<Pruning> pruning) {
        this.rules = rules;
        this.weights = weights;
        this.pruning = pruning;
    }

    /** The shape can depend on the deal, which may set the rank that the foundations begin with. */
    Shape shape(Position position) {
        return shape(Ladder.starts(rules, new Board(position)));
    }

    private Shape shape(long starts) {
        return shapes.computeIfAbsent(starts, key -> new Shape(rules, key, pruning));
    }

    /** Variation 0 has the weights as they are given; each other has them shaken in its own way. */
    Strategy get(Position position, int variation) {
        Key key = new Key(Ladder.starts(rules, new Board(position)), variation);
        return variation < KEPT ? strategies.computeIfAbsent(key, this::make) : make(key);
    }

    private Strategy make(Key key) {
        return new Strategy(shape(key.starts()), key.variation() == 0 ? weights : weights.shaken(key.variation()));
    }
}
