package dev.cardhouse.engine.mechanics;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileWording;
import dev.cardhouse.engine.text.Phrase;
import java.util.List;
import java.util.Set;

/**
 * The removal of two cards together.
 *
 * @param among the set of piles whose top cards may pair
 * @param wording completes "Two cards pair when they …"
 */
public record PairRule(long among, int target, CardRelation partners, Phrase wording) implements Mechanic {
    /** Lowest pile first, so that both ways of naming a pair reach one position. */
    public void apply(Board board, int move) {
        board.shift(Step.Kind.PAIR, Math.min(Moves.from(move), Moves.to(move)), target, 1);
        board.shift(Step.Kind.PAIR, Math.max(Moves.from(move), Moves.to(move)), target, 1);
    }

    @Override
    public Set<Mechanism> mechanisms() {
        return Set.of(Mechanism.PAIRS);
    }

    @Override
    public List<Route> routes() {
        return List.of(new Route(Step.Kind.PAIR, among, 1L << target));
    }

    @Override
    public List<Phrase> describe(PileWording piles) {
        return List.of(phrase("rules.pairs", piles.allOf(among), piles.allOf(1L << target), wording));
    }
}
