package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Restriction;
import dev.cardhouse.engine.mechanics.RuleFeature;
import dev.cardhouse.engine.mechanics.Ruling;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.rules.CardFlow;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cards that may as well leave at once, such as Pyramid's Kings and most of Osmosis. Such a card has no partner and
 * only one pile to go to. That pile keeps it and takes the same cards afterwards, and no other pile takes fewer. Any win can be
 * replayed without the card, leaving out its own move and the draws that show it: it is no base, and the pile that it leaves
 * covers less. Immutable.
 */
public final class SafeDiscards {
    private final Rules rules;
    private final long takers;
    private final Building building;
    private final boolean hasTwins;
    private final long unpaired;
    // The piles that a card leaves without changing which other cards can be reached.
    private final long sources;
    // Whether it makes no difference which card is a pile's first.
    private final boolean startsAlike;

    private SafeDiscards(Rules rules, PileKind kind, long feeds) {
        this.rules = rules;
        takers = kind.piles();
        building = kind.building();
        hasTwins = rules.features().contains(RuleFeature.TWIN_CARDS);
        CardFlow flow = rules.flow();
        long pack = rules.pack().faces();
        unpaired = Bits.where(
                pack & (building.starts() | Bits.union(pack, building.onto()::above)),
                card -> rules.pairs().stream().allMatch(pairs -> (pairs.partnersOf(card) & pack) == 0));
        long waste = rules.draw()
                .filter(draw -> draw.cards() == 1 && Long.bitCount(draw.targets()) == 1)
                .map(DrawRule::targets)
                .orElse(0L);
        long giving = ((feeds & ~flow.from(Step.Kind.DRAW)) | (waste & ~flow.overlapping())) & ~flow.watched();
        sources = Bits.where(
                giving & kind.sources(), pile -> rules.pile(pile).kind().keeps() == 0);
        startsAlike = !building.onto().isOrdered()
                && !building.startsSameRank()
                && (building.starts() & ~building.onto().above(0)) == 0;
    }

    /** Null unless one kind of pile takes cards, in any order, and keeps them. */
    static @Nullable SafeDiscards of(Rules rules, long feeds) {
        CardFlow flow = rules.flow();
        long takers = flow.to(Step.Kind.PLACE);
        List<PileKind> kinds = rules.kinds(takers);
        if (kinds.size() != 1) {
            return null;
        }
        CardRelation onto = kinds.get(0).building().onto();
        long entangled = flow.losing()
                | flow.overlapping()
                | rules.goal().toEmpty()
                | flow.to(Step.Kind.DRAW)
                | (onto.isOrdered() ? flow.to(Step.Kind.PAIR) : 0);
        boolean sound = (takers & entangled) == 0
                && kinds.get(0).capacity() == PileKind.UNLIMITED
                && Bits.stream(Cards.ALL)
                        .allMatch(base ->
                                Bits.stream(onto.above(base)).allMatch(card -> onto.above(card) == onto.above(base)))
                && rules.tableRules().restrictions().stream().noneMatch(Restriction.OnTopOf.class::isInstance);
        return sound ? new SafeDiscards(rules, kinds.get(0), feeds) : null;
    }

    /** A legal move that sends one away from one of these piles, or {@link SafeMoveProof#NONE}. */
    public int next(Board board, long among) {
        for (long left = among & sources & board.occupied(); left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int card = Cards.face(board.top(from));
            long places = Bits.has(unpaired, card) ? placesFor(card, board) : 0;
            int move = Moves.of(from, Bits.first(places), 1);
            if (Long.bitCount(places) == 1
                    && (startsAlike || (places & board.occupied()) != 0)
                    && rules.referee().judge(board, move) == Ruling.ALLOWED) {
                return move;
            }
        }
        return SafeMoveProof.NONE;
    }

    /** The set of piles that take a card, or might one day. */
    private long placesFor(int card, Board board) {
        long places =
                Bits.where(takers & board.occupied(), pile -> building.onto().allows(board.top(pile), card));
        long gaps = takers & ~board.occupied();
        return places | (gaps != 0 && mayJoinGap(card, board) ? gaps : 0);
    }

    private boolean mayJoinGap(int card, Board board) {
        // No card starts a pile while the base rank is hidden, though any may once it is seen.
        long starts = building.startsOn(board) == 0 ? Cards.ALL : building.startsOn(board);
        starts &= hasTwins ? -1L : ~board.facesIn(takers);
        return Bits.has(starts | Bits.union(starts, building.onto()::above), card);
    }
}
