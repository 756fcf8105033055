package dev.cardhouse.app.window.paint;

import static dev.cardhouse.engine.text.Messages.counted;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.SlotMark;
import java.util.Optional;

/** What the table says about a pile beyond its cards: what it takes when empty, and how many it holds. */
public final class PileSigns {
    private static final int SEEN_AT_A_GLANCE = 4;

    private PileSigns() {}

    public static SlotMark slot(Rules rules, Position position, int pile) {
        if (drawFrom(rules, pile).isPresent()) {
            // A stock that only redeals is not spent just because it has to wait.
            boolean waits = drawFrom(rules, pile)
                    .filter(draw -> draw.targets() == 0 && draw.redeals() > position.redealsUsed())
                    .isPresent();
            boolean again = position.size(pile) == 0 && (waits || rules.isLegal(position, Moves.DRAW));
            return again ? SlotMark.REDEAL : position.size(pile) == 0 ? SlotMark.SPENT : SlotMark.NONE;
        }
        long takes = position.size(pile) == 0
                ? rules.referee().wants(new Board(position), pile)
                : rules.pile(pile).kind().building().starts();
        if (takes == Cards.ALL) {
            return SlotMark.ANY;
        }
        int rank = takes == 0 ? 0 : Cards.rank(Bits.first(takes));
        return rank > 0 && (takes & ~Cards.ofRank(rank)) == 0 ? SlotMark.rank(rank) : SlotMark.NONE;
    }

    /** Empty for a pile whose cards speak for themselves. */
    public static String count(Rules rules, Position position, int index) {
        PileRule pile = rules.pile(index);
        int size = position.size(index);
        int capacity = pile.kind().capacity();
        if (capacity > (pile.place().isFanned() && pile.place().shown() >= capacity ? SEEN_AT_A_GLANCE : 1)
                && capacity != PileKind.UNLIMITED
                && !Bits.has(rules.goal().foundations(), index)) {
            return size + " / " + capacity;
        }
        int redeals = drawFrom(rules, index)
                .filter(draw -> draw.redeal().isCounted())
                .map(draw -> draw.redeals() - position.redealsUsed())
                .orElse(0);
        if (size == 0) {
            return redeals > 0 ? counted("window.redeals", redeals) : "";
        }
        int perDeal = drawFrom(rules, index)
                .filter(draw -> Long.bitCount(draw.targets()) > 1 && draw.gaps() != DrawRule.Gaps.CLOSED)
                .map(draw -> draw.cards() * Long.bitCount(draw.targets()))
                .orElse(0);
        if (perDeal > 0) {
            return counted("window.deals", (size + perDeal - 1L) / perDeal);
        }
        boolean squared = !pile.place().isFanned();
        boolean hidden = Cards.isDown(position.card(index, 0)) && pile.coveredBy() == 0;
        return squared && hidden ? String.valueOf(size) : "";
    }

    private static Optional<DrawRule> drawFrom(Rules rules, int pile) {
        return rules.draw().filter(draw -> draw.stock() == pile);
    }
}
