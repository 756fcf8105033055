package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.api.Clearing;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Pairing;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Refill;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.PairRule;
import dev.cardhouse.engine.rules.Runs;
import org.jspecify.annotations.Nullable;

/** The rules that join piles, while their game is being described. */
final class Drafts {
    private Drafts() {}

    /** A refill or a clearing. */
    interface Forced {
        ForcedMove compile();
    }

    static final class RefillDraft implements Refill, Forced {
        private final GroupDraft target;
        private @Nullable GroupDraft source;

        RefillDraft(Piles target) {
            this.target = GroupDraft.of(target);
        }

        @Override
        public Refill from(Piles source) {
            this.source = GroupDraft.of(source);
            return this;
        }

        @Override
        public ForcedMove compile() {
            GroupDraft from = given(source, "refill(" + target.name + ") needs from().");
            return new ForcedMove(GroupDraft.set(from), GroupDraft.set(target), 1, null);
        }
    }

    static final class ClearingDraft implements Clearing, Forced {
        private final int length;
        private @Nullable GroupDraft source;
        private @Nullable GroupDraft target;

        ClearingDraft(int length) {
            require(length >= 2, "clearRuns() needs a length of at least 2.");
            this.length = length;
        }

        @Override
        public Clearing from(Piles source) {
            this.source = GroupDraft.of(source);
            return this;
        }

        @Override
        public Clearing to(Piles target) {
            this.target = GroupDraft.of(target);
            return this;
        }

        @Override
        public ForcedMove compile() {
            GroupDraft from = given(source, "clearRuns() needs from().");
            GroupDraft to = given(target, "clearRuns() needs to().");
            Runs runs = from.building.run(
                    "clearRuns() cannot tell what a run is in " + from.name + ". Add builds() or movesRuns() to it.");
            return new ForcedMove(GroupDraft.set(from), GroupDraft.set(to), length, runs);
        }
    }

    static final class DrawDraft implements Draw {
        private final int cards;
        private long stock;
        private long targets;
        private int redeals;
        private boolean needsNoGaps;

        DrawDraft(int cards) {
            require(cards >= 1 && cards <= 52, "draw() must turn from 1 to 52 cards.");
            this.cards = cards;
        }

        @Override
        public Draw from(Piles stock) {
            this.stock = GroupDraft.set(stock);
            return this;
        }

        @Override
        public Draw to(Piles target) {
            targets = GroupDraft.set(target);
            return this;
        }

        @Override
        public Draw redeals(int times) {
            require(times >= 0 && times <= 100, "redeals() must be from 0 to 100. Or use unlimitedRedeals().");
            redeals = times;
            return this;
        }

        @Override
        public Draw unlimitedRedeals() {
            redeals = DrawRule.UNLIMITED;
            return this;
        }

        @Override
        public Draw needsNoGaps() {
            needsNoGaps = true;
            return this;
        }

        DrawRule compile() {
            require(Long.bitCount(stock) == 1, "draw() needs from() with a single pile.");
            require(targets != 0 && (targets & stock) == 0, "draw() needs to(), with piles other than its stock.");
            require(
                    redeals == 0 || Long.bitCount(targets) == 1,
                    "A redeal turns one pile over, so draw() with redeals needs to() with a single pile.");
            return new DrawRule(Bits.first(stock), targets, cards, redeals, needsNoGaps);
        }
    }

    static final class PairingDraft implements Pairing {
        private final String words;
        private final CardRelation partners;
        private long among;
        private long target;

        PairingDraft(String words, CardRelation partners) {
            this.words = words;
            this.partners = partners;
        }

        @Override
        public Pairing among(Piles... piles) {
            among |= GroupDraft.set(piles);
            return this;
        }

        @Override
        public Pairing to(Piles target) {
            this.target = GroupDraft.set(target);
            return this;
        }

        PairRule compile() {
            require(Long.bitCount(among) >= 2, "pairs() needs among() with at least two piles.");
            require(
                    Long.bitCount(target) == 1 && (target & among) == 0,
                    "pairs() needs to() with a single pile that is not among those that pair.");
            return new PairRule(among, Bits.first(target), partners, words);
        }
    }

    private static <T> T given(@Nullable T part, String otherwise) {
        if (part == null) {
            throw new DescriptionException(otherwise);
        }
        return part;
    }
}
