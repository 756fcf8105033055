package dev.cardhouse.engine.mechanics;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.piles.PileWording;
import dev.cardhouse.engine.text.Phrase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a click on the stock does.
 *
 * @param targets the set of piles that each get {@code cards} cards
 */
public record DrawRule(int stock, long targets, int cards, boolean needsNoGaps, Redeal redeal) implements Mechanic {
    /** How many are allowed, or {@link Redeal#UNLIMITED}. */
    public int redeals() {
        return redeal.limit();
    }

    /** Draws onto the piles that are not covered, or redeals if the stock is empty. */
    public void apply(Board board, long open) {
        if (board.size(stock) == 0) {
            redeal.apply(board);
            return;
        }
        for (int round = 0; round < cards; round++) {
            for (long left = targets & open; left != 0 && board.size(stock) > 0; left &= left - 1) {
                board.dealUp(Step.Kind.DRAW, stock, Bits.first(left));
            }
        }
    }

    @Override
    public Set<Mechanism> mechanisms() {
        Set<Mechanism> used = EnumSet.of(Mechanism.DRAW);
        used.addAll(redeal.mechanisms());
        if (needsNoGaps) {
            used.add(Mechanism.GAP_BLOCKED_DRAW);
        }
        return used;
    }

    @Override
    public List<Route> routes() {
        List<Route> routes = new ArrayList<>(redeal.routes());
        routes.add(new Route(Step.Kind.DRAW, 1L << stock, targets));
        return routes;
    }

    @Override
    public List<Phrase> describe(PileWording piles) {
        List<Phrase> sentences = new ArrayList<>();
        String key = needsNoGaps ? "rules.drawWithoutGaps" : "rules.draw";
        sentences.add(Phrase.counting(key, Long.bitCount(targets), CardNames.count(cards), piles.allOf(targets)));
        sentences.addAll(redeal.describe(piles));
        return sentences;
    }
}
