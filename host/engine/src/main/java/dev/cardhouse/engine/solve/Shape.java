package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Runs;
import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the solver reads from a game's description: the part that each pile plays, and which pruning is sound. Immutable. */
final class Shape {
    final Rules rules;
    final Role[] roles;
    final @Nullable Ladder ladder;
    final @Nullable Harmless harmless;
    final @Nullable Hosts hosts;
    final Parking.@Nullable Lot lot;

    /** For each pile, the set of those that it could change places with, itself included. */
    final long[] alike;

    /** Piles that no card ever leaves. */
    final long sinks;

    /** Piles that no card ever joins. */
    final long feeds;

    /** The draw, if it changes nothing but which card of the stock can be played. */
    final @Nullable DrawRule talon;

    final boolean earlyDraws;
    /** The draw, if a gap stops it and no game is won without it. */
    final @Nullable DrawRule choosyDraw;
    /** Piles among which a run can swap one card beneath it for another that takes the same cards. */
    final long swapping;

    /** The largest pile that is dealt out for good as play goes on, or -1. */
    final int clock;

    /** The starts are those of {@link Ladder#starts}. */
    Shape(Rules rules, long starts, Set<Pruning> allowed) {
        this.rules = rules;
        // A veto can depend on any card of any pile.
        Set<Pruning> pruning = rules.vetoes().isEmpty() ? allowed : Set.of();
        roles = rules.piles().stream().map(pile -> Role.of(rules, pile)).toArray(Role[]::new);
        ladder = Ladder.of(rules, starts);
        harmless = pruning.contains(Pruning.SAFE_MOVES) ? Harmless.of(rules, ladder) : null;
        Traffic traffic = Traffic.of(rules);
        sinks = pruning.contains(Pruning.SINKS) ? traffic.all() & ~traffic.losing() : 0;
        hosts = pruning.contains(Pruning.HOSTS) ? Hosts.of(rules, traffic.losing()) : null;
        lot = pruning.contains(Pruning.LATE_PARKING) ? Parking.Lot.of(rules, piles(Role.CELL)) : null;
        feeds = traffic.all() & ~traffic.gaining();
        talon = pruning.contains(Pruning.LATE_DRAWS)
                ? rules.draw().filter(draw -> onlyShows(draw, traffic)).orElse(null)
                : null;
        earlyDraws = pruning.contains(Pruning.EARLY_DRAWS);
        choosyDraw = rules.draw()
                .filter(draw -> draw.needsNoGaps() && rules.goal().home() != 0 && roles[draw.stock()] == Role.STOCK)
                .orElse(null);
        alike = new long[roles.length];
        long swaps = 0;
        for (Group group : rules.groups()) {
            boolean symmetric = pruning.contains(Pruning.SYMMETRY) && isSymmetric(group, traffic);
            Bits.stream(group.piles()).forEach(pile -> alike[pile] = symmetric ? group.piles() : 1L << pile);
            swaps |= pruning.contains(Pruning.SWAPS) && canSwap(group, traffic) ? group.piles() : 0;
        }
        swapping = swaps;
        clock = Bits.stream(feeds & traffic.losing() & ~rules.referee().sources())
                .boxed()
                .max(Comparator.comparingInt(pile -> rules.pile(pile).dealt()))
                .orElse(-1);
    }

    /** The sets of piles that cards can leave and join, by each means. */
    private record Traffic(
            long all, long forcedFrom, long forcedTo, long drawnTo, long covering, long losing, long gaining) {
        static Traffic of(Rules rules) {
            long all = 0;
            long covering = 0;
            long placedOn = rules.pairs().map(pairs -> 1L << pairs.target()).orElse(0L);
            for (PileRule pile : rules.piles()) {
                all |= 1L << pile.index();
                covering |= pile.coveredBy() == 0 ? 0 : pile.coveredBy() | 1L << pile.index();
                placedOn |= rules.referee().targets(pile.index());
            }
            long from = 0;
            long to = 0;
            for (ForcedMove move : rules.forcedMoves()) {
                from |= move.sources();
                to |= move.targets();
            }
            long stock = rules.draw().map(draw -> 1L << draw.stock()).orElse(0L);
            long drawnTo = rules.draw().map(DrawRule::targets).orElse(0L);
            long redealt = rules.draw().filter(draw -> draw.redeals() > 0).isPresent() ? stock | drawnTo : 0;
            long losing = rules.referee().sources() | from | stock | redealt;
            return new Traffic(all, from, to, drawnTo, covering, losing, placedOn | to | drawnTo | redealt);
        }
    }

    /** Draws and forced moves serve piles from left to right, and covering names them, so those tell piles apart. */
    private boolean isSymmetric(Group group, Traffic traffic) {
        boolean oneBase = !group.building().startsSameRank()
                || (ladder != null && ladder.home().equals(group) && (group.piles() & traffic.forcedTo()) == 0);
        return oneBase
                && (group.piles() & (traffic.forcedFrom() | traffic.drawnTo() | traffic.covering() | feeds)) == 0;
    }

    private boolean onlyShows(DrawRule draw, Traffic traffic) {
        long both = draw.targets() | 1L << draw.stock();
        Group waste = rules.pile(Bits.first(draw.targets())).group();
        long toEmpty = rules.goal().toEmpty() & both;
        return waste.count() == 1
                && (waste.sources() | waste.gapSources()) == 0
                && !draw.needsNoGaps()
                && (toEmpty == 0 || toEmpty == both)
                && (both & (traffic.forcedFrom() | traffic.forcedTo() | traffic.covering())) == 0
                && rules.pairs().filter(pairs -> Bits.has(both, pairs.target())).isEmpty();
    }

    /** Whatever lies on one of two such cards could as well lie on the other, until one of them is to leave the group. */
    private boolean canSwap(Group group, Traffic traffic) {
        Runs runs = group.runs();
        CardRelation onto = group.building().onto();
        long piles = group.piles();
        long disturbed = traffic.forcedFrom() | traffic.forcedTo() | traffic.drawnTo() | traffic.covering();
        if (runs == null
                || rules.goal().home() == 0
                || rules.pairs().isPresent()
                || (piles & (disturbed | ~group.sources() | rules.goal().home())) != 0
                || group.capacity() != Group.UNLIMITED
                || group.keeps() > 0
                || group.building().startsSameRank()
                || rules.groups(~piles).stream().anyMatch(other -> other.runs() != null)) {
            return false;
        }
        for (int card = 0; card < Cards.FACES; card++) {
            for (int other = 0; other < Cards.FACES; other++) {
                boolean overlap = (onto.above(card) & onto.above(other)) != 0;
                if (runs.links().above(card) != onto.above(card)
                        || (overlap && onto.above(card) != onto.above(other))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The set of piles that play one of these roles. */
    long piles(Role... wanted) {
        long piles = 0;
        for (int pile = 0; pile < roles.length; pile++) {
            for (Role role : wanted) {
                piles |= roles[pile] == role ? 1L << pile : 0;
            }
        }
        return piles;
    }

    /**
     * The stock and the waste of the talon, or of any draw that can go round for ever; otherwise no piles. Moving cards
     * between these must not look like progress, or hints would loop.
     */
    long talonPiles() {
        return rules.draw()
                .filter(draw -> talon != null || draw.redeals() == DrawRule.UNLIMITED)
                .map(draw -> draw.targets() | 1L << draw.stock())
                .orElse(0L);
    }

    /** The piles that are judged by how many cards they hold, and not by which. */
    long counted() {
        boolean ranksMatter = ladder != null || rules.pairs().isEmpty();
        return piles(Role.STOCK) | talonPiles() | (ranksMatter ? 0 : piles(Role.SUPPLY));
    }

    /** Every pile that holds cards, and one gap of each kind. */
    long distinctTargets(Board board) {
        long targets = board.occupied();
        long gaps = ~board.occupied() & -1L >>> (Long.SIZE - alike.length);
        for (; gaps != 0; gaps &= ~alike[Bits.first(gaps)]) {
            targets |= Long.lowestOneBit(gaps);
        }
        return targets;
    }

    /** How many cards stand between this position and a win. */
    int cardsLeft(Board board) {
        int cards = 0;
        for (long left = rules.goal().toEmpty() & board.occupied(); left != 0; left &= left - 1) {
            cards += board.size(Bits.first(left));
        }
        return cards;
    }
}
