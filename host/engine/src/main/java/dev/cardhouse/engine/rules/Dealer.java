package dev.cardhouse.engine.rules;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.piles.PileRule;
import java.util.ArrayList;
import java.util.List;

/** Lays out shuffled cards: group by group as the game declared them, and row by row within a group. */
final class Dealer {
    private Dealer() {}

    static Position deal(Pack pack, long number, List<PileRule> piles) {
        List<int[]> dealt = new ArrayList<>();
        List<Integer> fixed = new ArrayList<>();
        for (PileRule pile : piles) {
            dealt.add(new int[pile.dealt()]);
            if (pile.fixed().isPresent()) {
                dealt.get(pile.index())[0] = pile.fixed().getAsInt();
                fixed.add(pile.fixed().getAsInt());
            }
        }
        int[] cards = pack.shuffled(number, fixed);
        int next = 0;
        int first = 0;
        while (first < piles.size()) {
            int[] group = Bits.members(piles.get(first).group().piles());
            int before = -1;
            for (int row = 0; next > before; row++) {
                before = next;
                for (int index : group) {
                    PileRule pile = piles.get(index);
                    int depth = pile.fixed().isPresent() ? row + 1 : row;
                    if (depth < pile.dealt()) {
                        dealt.get(index)[depth] = cards[next++] | (depth < pile.dealtDown() ? Cards.DOWN : 0);
                    }
                }
            }
            first += group.length;
        }
        return Position.of(dealt, 0);
    }
}
