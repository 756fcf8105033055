package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Ruling;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.rules.CardFlow;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The cards of a game of pairs that have no partner, and can only be thrown away. Any win can be replayed without such a
 * card, leaving out its own move and the draws that show it: it is no base, and a pile that it leaves covers less. So it may
 * as well go at once.
 *
 * @param sources the set of piles that one leaves without changing which other cards can be reached
 */
public record LoneCards(long cards, long sources, int discard) {
    /** Null unless one pile takes cards singly, always the same ones, and keeps them. */
    static @Nullable LoneCards of(Rules rules, long feeds) {
        CardFlow flow = rules.flow();
        long takers = flow.to(Step.Kind.PLACE);
        if (rules.pairs().isEmpty() || Long.bitCount(takers) != 1) {
            return null;
        }
        PileKind kind = rules.pile(Bits.first(takers)).kind();
        Building building = kind.building();
        long entangled = flow.losing() | flow.overlapping() | rules.goal().toEmpty() | flow.to(Step.Kind.DRAW);
        if ((takers & entangled) != 0
                || building.onto().isOrdered()
                || building.startsSameRank()
                || kind.capacity() != PileKind.UNLIMITED) {
            return null;
        }
        long pack = rules.pack().faces();
        long cards = Bits.stream(pack & building.starts() & building.onto().above(0))
                .filter(card -> (rules.pairs().orElseThrow().partnersOf(card) & pack) == 0)
                .mapToLong(card -> 1L << card)
                .sum();
        long waste = rules.draw()
                .filter(draw -> draw.cards() == 1 && Long.bitCount(draw.targets()) == 1)
                .map(DrawRule::targets)
                .orElse(0L);
        long sources = ((feeds & ~flow.from(Step.Kind.DRAW)) | (waste & ~flow.overlapping()))
                & kind.sources()
                & kind.gapSources();
        boolean keepsNone = rules.kinds(sources).stream().allMatch(source -> source.keeps() == 0);
        return cards != 0 && keepsNone ? new LoneCards(cards, sources, Bits.first(takers)) : null;
    }

    /** A legal move that throws one away from one of these piles, or {@link SafeMoveProof#NONE}. */
    public int next(Referee referee, Board board, long among) {
        for (long left = among & sources & board.occupied(); left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int move = Moves.of(from, discard, 1);
            if (Bits.has(cards, Cards.face(board.top(from))) && referee.judge(board, move) == Ruling.ALLOWED) {
                return move;
            }
        }
        return SafeMoveProof.NONE;
    }
}
