package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.given;
import static dev.cardhouse.engine.compile.DescriptionException.require;
import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.api.Clearing;
import dev.cardhouse.api.Draw;
import dev.cardhouse.api.Pairing;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Refill;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.ForcedMove;
import dev.cardhouse.engine.mechanics.PairRule;
import dev.cardhouse.engine.mechanics.Redeal;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.text.Phrase;
import org.jspecify.annotations.Nullable;

/** The rules that join piles, while their game is being described. */
final class MechanicDrafts {
    private MechanicDrafts() {}

    /** A refill or a clearing. */
    interface Forced {
        ForcedMove compile();
    }

    static final class RefillDraft implements Refill, Forced {
        private final PilesDraft target;
        private @Nullable PilesDraft source;

        RefillDraft(Piles target) {
            this.target = PilesDraft.of(target);
        }

        @Override
        public Refill from(Piles source) {
            this.source = PilesDraft.of(source);
            return this;
        }

        @Override
        public ForcedMove compile() {
            PilesDraft from = given(source, "refill(" + target.name + ") needs from().");
            return new ForcedMove.Refilling(PilesDraft.set(from), PilesDraft.set(target));
        }
    }

    static final class ClearingDraft implements Clearing, Forced {
        private final int length;
        private @Nullable PilesDraft source;
        private @Nullable PilesDraft target;

        ClearingDraft(int length) {
            require(length >= 2, "clearRuns() needs a length of at least 2.");
            this.length = length;
        }

        @Override
        public Clearing from(Piles source) {
            this.source = PilesDraft.of(source);
            return this;
        }

        @Override
        public Clearing to(Piles target) {
            this.target = PilesDraft.of(target);
            return this;
        }

        @Override
        public ForcedMove compile() {
            PilesDraft from = given(source, "clearRuns() needs from().");
            PilesDraft to = given(target, "clearRuns() needs to().");
            BuildingDraft building = from.piles.isEmpty() ? null : from.piles.get(0).building;
            Runs runs = building == null
                    ? new Runs(CardRelation.NONE, phrase("words.runs.asBuilt"))
                    : building.run("clearRuns() cannot tell what a run is in " + from.name
                            + ". Add builds() or movesRuns() to it.");
            return new ForcedMove.RunClearing(PilesDraft.set(from), PilesDraft.set(to), length, runs);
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
            this.stock = PilesDraft.set(stock);
            return this;
        }

        @Override
        public Draw to(Piles target) {
            targets = PilesDraft.set(target);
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
            redeals = Redeal.UNLIMITED;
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
            Redeal redeal = redeals == 0
                    ? new Redeal.None()
                    : new Redeal.TurnOver(Bits.first(stock), Bits.first(targets), redeals);
            return new DrawRule(Bits.first(stock), targets, cards, needsNoGaps, redeal);
        }
    }

    static final class PairingDraft implements Pairing {
        private final Phrase wording;
        private final CardRelation partners;
        private long among;
        private long target;

        PairingDraft(Phrase wording, CardRelation partners) {
            this.wording = wording;
            this.partners = partners;
        }

        @Override
        public Pairing among(Piles... piles) {
            among |= PilesDraft.set(piles);
            return this;
        }

        @Override
        public Pairing to(Piles target) {
            this.target = PilesDraft.set(target);
            return this;
        }

        PairRule compile() {
            require(Long.bitCount(among) >= 2, "pairs() needs among() with at least two piles.");
            require(
                    Long.bitCount(target) == 1 && (target & among) == 0,
                    "pairs() needs to() with a single pile that is not among those that pair.");
            return new PairRule(among, Bits.first(target), partners, wording);
        }
    }
}
