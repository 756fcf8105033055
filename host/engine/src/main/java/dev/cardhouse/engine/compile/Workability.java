package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PairRule;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;

/** Finds rules that are each well formed but cannot work together. */
final class Workability {
    private Workability() {}

    static void check(Rules rules) {
        int toClear = 0;
        long[] covers = new long[rules.piles().size()];
        for (PileRule pile : rules.piles()) {
            checkPile(pile);
            covers[pile.index()] = pile.coveredBy();
            toClear += Bits.has(rules.goal().toEmpty(), pile.index()) ? pile.dealt() : 0;
        }
        require(toClear > 0, "The game is won as soon as it is dealt. Check the piles that its goal names.");
        require(
                rules.referee().sources() != 0 || rules.draw().isPresent(),
                "No move is ever allowed. Say which piles take cards from which, with takesFrom().");
        requireNoCircle(rules, covers, " lies under itself, by way of coveredBy(). Take out one of the covers.");
        checkFixedCards(rules);
        checkForcedMoves(rules);
        rules.draw().ifPresent(draw -> checkDraw(rules, draw));
        rules.pairs().ifPresent(pairs -> checkPairs(rules, pairs));
    }

    private static void checkPile(PileRule pile) {
        Group group = pile.group();
        boolean accepts =
                group.building().starts() != 0 || !group.building().words().isEmpty();
        boolean takes = (group.sources() | group.gapSources()) != 0;
        require(
                accepts || !takes,
                group.name()
                        + " takes from other piles but accepts no card. Add builds(), startsWith() or acceptsAny().");
        require(takes || !accepts, group.name() + " accepts cards but from nowhere. Add takesFrom().");
        require(
                group.building().starts() != 0 || group.gapSources() == 0 || group.gapSources() == group.sources(),
                group.name() + " has gapsTakeFrom(), but no card may start it. Add startsWith() or startsWithAny().");
        require(
                pile.dealt() <= group.capacity(),
                pile.name() + " is dealt " + pile.dealt() + " cards but has capacity(" + group.capacity()
                        + "). Deal fewer, or raise it.");
    }

    private static void checkFixedCards(Rules rules) {
        int[] used = new int[Cards.FACES];
        for (PileRule pile : rules.piles()) {
            if (pile.fixed().isPresent()) {
                int card = pile.fixed().getAsInt();
                used[card]++;
                require(
                        used[card] <= rules.pack().copies(card),
                        "dealFixed() gives " + pile.name() + " the " + Cards.name(card)
                                + ", but the game has none to spare. Name another card, or add a deck.");
            }
        }
    }

    private static void checkForcedMoves(Rules rules) {
        long[] flows = new long[rules.piles().size()];
        for (ForcedMove move : rules.forcedMoves()) {
            for (int source : Bits.members(move.sources())) {
                flows[source] |= move.targets();
            }
            requireRoom(rules, move.targets(), move.length(), "a forced move");
        }
        requireNoCircle(
                rules,
                flows,
                " can get its own card back by forced moves, which would loop. Remove one of the refills.");
    }

    private static void checkDraw(Rules rules, DrawRule draw) {
        PileRule stock = rules.pile(draw.stock());
        require(
                stock.dealtUp() == 0
                        && !Bits.has(rules.referee().sources(), draw.stock())
                        && (stock.group().sources() | stock.group().gapSources()) == 0,
                stock.name() + " is drawn from, so it must be dealt face down and be in no takesFrom() or among().");
        requireRoom(rules, draw.targets(), rules.pack().size(), "draw()");
        if (draw.redeals() > 0) {
            PileRule waste = rules.pile(Bits.first(draw.targets()));
            require(
                    waste.dealtDown() == 0,
                    waste.name() + " is turned over by a redeal, so deal it no face-down cards.");
            requireRoom(rules, 1L << draw.stock(), rules.pack().size(), "a redeal");
        }
    }

    private static void checkPairs(Rules rules, PairRule pairs) {
        for (int pile : Bits.members(pairs.among())) {
            require(
                    (rules.referee().targets(pile) & pairs.among()) == 0,
                    rules.pile(pile).name() + " both pairs with and gives cards to the same piles, so a move between"
                            + " them would mean two things. Drop it from among() or from takesFrom().");
        }
        requireRoom(rules, 1L << pairs.target(), rules.pack().size(), "pairs()");
    }

    private static void requireRoom(Rules rules, long piles, int cards, String cause) {
        for (int index : Bits.members(piles)) {
            PileRule pile = rules.pile(index);
            require(
                    pile.group().capacity() >= cards,
                    pile.name() + " could overflow, as " + cause + " ignores its capacity(). Remove the capacity.");
        }
    }

    private static void requireNoCircle(Rules rules, long[] links, String otherwise) {
        for (int start = 0; start < links.length; start++) {
            long reached = 0;
            for (long fresh = links[start]; fresh != 0; fresh &= ~reached) {
                reached |= Long.lowestOneBit(fresh);
                fresh |= links[Bits.first(fresh)];
            }
            require(!Bits.has(reached, start), rules.pile(start).name() + otherwise);
        }
    }
}
