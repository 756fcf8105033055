package dev.cardhouse.engine.mechanics;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.PileWording;
import dev.cardhouse.engine.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * Where each shuffled card goes, and how the piles are arranged afterwards.
 *
 * @param spots one for each card that is not fixed, in the order that they are dealt
 */
public record DealPlan(List<Spot> spots, List<Sifting> siftings) {
    /** The next place on a pile. */
    public record Spot(int pile, boolean faceDown) {}

    /**
     * Some cards of some piles, which are taken from where they were dealt.
     *
     * @param target the set of piles that they go to; if there are none, each sinks to the bottom of its own
     */
    public record Sifting(long piles, long cards, Phrase named, long target) {
        public Phrase describe(PileWording wording) {
            return target == 0
                    ? phrase("rules.deal.sinks", named)
                    : phrase("rules.deal.lifts", named, wording.allOf(target));
        }

        void apply(List<List<Integer>> table) {
            for (int pile : Bits.members(piles)) {
                List<Integer> dealt = table.get(pile);
                List<Integer> sifted = dealt.stream()
                        .filter(card -> Bits.has(cards, Cards.face(card)))
                        .toList();
                List<Boolean> faces = dealt.stream().map(Cards::isDown).toList();
                dealt.removeAll(sifted);
                if (target == 0) {
                    dealt.addAll(0, sifted);
                    // Each place keeps its face, whichever card has come to lie there.
                    for (int i = 0; i < dealt.size(); i++) {
                        dealt.set(i, Cards.face(dealt.get(i)) | (faces.get(i) ? Cards.DOWN : 0));
                    }
                } else {
                    sifted.forEach(card -> table.get(nextTarget(table)).add(Cards.face(card)));
                }
            }
        }

        private int nextTarget(List<List<Integer>> table) {
            int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(target);
            return Bits.stream(target)
                    .filter(pile -> table.get(pile).isEmpty())
                    .findFirst()
                    .orElse(last);
        }
    }

    /** Lays out cards in the order given, on top of any that are fixed. */
    public Position deal(int[] cards, List<PileRule> piles) {
        List<List<Integer>> table = new ArrayList<>();
        piles.forEach(
                pile -> table.add(new ArrayList<>(pile.fixed().stream().boxed().toList())));
        for (int i = 0; i < cards.length; i++) {
            table.get(spots.get(i).pile()).add(cards[i] | (spots.get(i).faceDown() ? Cards.DOWN : 0));
        }
        siftings.forEach(sifting -> sifting.apply(table));
        return Position.of(
                table.stream()
                        .map(pile -> pile.stream().mapToInt(Integer::intValue).toArray())
                        .toList(),
                0);
    }

    /** The set of piles that are dealt a face-down card on one that is face up. */
    public long mixed() {
        long shown = 0;
        long mixed = 0;
        for (Spot spot : spots) {
            mixed |= spot.faceDown() ? shown & 1L << spot.pile() : 0;
            shown |= spot.faceDown() ? 0 : 1L << spot.pile();
        }
        return mixed;
    }

    /** The set of piles that cards are lifted out to. */
    public long liftedTo() {
        return siftings.stream().mapToLong(Sifting::target).reduce(0, (all, target) -> all | target);
    }
}
