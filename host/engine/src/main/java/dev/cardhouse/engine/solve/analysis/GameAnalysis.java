package dev.cardhouse.engine.solve.analysis;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.ForcedMove;
import dev.cardhouse.engine.mechanics.Redeal;
import dev.cardhouse.engine.mechanics.RuleFeature;
import dev.cardhouse.engine.piles.BaseRank;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.rules.CardFlow;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.weights.Role;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the solver reads from a game's rules: the part that each pile plays, and where each pruning applies. Immutable.
 */
public final class GameAnalysis {
    public final Rules rules;
    public final Role[] roles;
    public final @Nullable FoundationOrder order;
    public final @Nullable SafeMoveProof safeMoveProof;
    public final @Nullable CountingBound countingBound;
    public final @Nullable LateParking lateParking;

    /** For each pile, the set of those that it could change places with, itself included. */
    public final long[] alike;

    /** The same once the {@link #finalStock} is empty, as no draw can tell piles apart then. */
    public final long[] alikeAtLast;

    /** The stock whose end makes more piles alike, as a set of one pile or none. */
    public final long finalStock;

    /** Piles that no card ever leaves. */
    public final long sinks;

    /** Piles that no card ever joins, and that lose cards from the top only. */
    public final long feeds;

    /** The draw, if it changes nothing but which card of the stock can be played. */
    public final @Nullable DrawRule talon;

    /** The draw, if a gap stops it and no game is won without it. */
    public final @Nullable DrawRule gapBlockedDraw;

    /**
     * The largest pile that is dealt out for good as play goes on, or -1. Its size tells the stages of a game apart.
     */
    public final int stagePile;

    /** The piles in which it does not matter which of two like cards a run lies on. */
    public final long pooling;

    /** The piles in play whose cards leave by having another built on them. */
    public final long covering;

    /** The foundations, if they have one order or the player builds several; otherwise no piles. */
    public final long foundations;

    /** For each card, how late it goes to the foundations. */
    public final int[] heights;

    /** For each card, face up or down, the card that a fingerprint counts it as. Cards that play alike share one. */
    public final int[] standIns;

    public final @Nullable SafeDiscards safeDiscards;
    public final @Nullable LikeCards likeCards;

    private final CardFlow flow;
    private final Set<Pruning> prunings = EnumSet.noneOf(Pruning.class);

    /** The starts are those of {@link FoundationOrder#starts}. */
    public GameAnalysis(Rules rules, long starts, Set<Pruning> allowed) {
        this.rules = rules;
        flow = rules.flow();
        Set<RuleFeature> used = rules.features();
        allowed.stream().filter(pruning -> pruning.isProvedFor(used)).forEach(prunings::add);
        roles = rules.piles().stream().map(this::role).toArray(Role[]::new);
        order = FoundationOrder.of(rules, starts);
        safeMoveProof = applies(Pruning.SAFE_MOVES) ? SafeMoveProof.of(rules, order) : null;
        sinks = applies(Pruning.SINKS) ? flow.all() & ~flow.losing() & ~flow.watched() : 0;
        feeds = flow.all() & ~flow.gaining() & ~flow.losingBottom();
        countingBound = applies(Pruning.COUNTING) ? CountingBound.of(rules) : null;
        lateParking = applies(Pruning.LATE_PARKING) ? LateParking.of(rules, piles(Role.CELL)) : null;
        talon = applies(Pruning.LATE_DRAWS)
                ? rules.draw().filter(this::onlyShows).orElse(null)
                : null;

        gapBlockedDraw = rules.draw()
                .filter(draw ->
                        draw.needsNoGaps() && rules.goal().foundations() != 0 && roles[draw.stock()] == Role.STOCK)
                .orElse(null);
        alike = new long[roles.length];
        alikeAtLast = new long[roles.length];
        long spent = rules.draw()
                .filter(draw -> draw.redeals() == 0 && Bits.has(feeds, draw.stock()))
                .map(draw -> 1L << draw.stock())
                .orElse(0L);

        long pools = 0;
        for (PileKind kind : rules.kinds()) {
            boolean symmetric = applies(Pruning.SYMMETRY) && isSymmetricButForDraws(kind);
            boolean drawnTo = (kind.piles() & flow.to(Step.Kind.DRAW)) != 0;
            for (int pile : Bits.members(kind.piles())) {
                alike[pile] = symmetric && !drawnTo ? kind.piles() : 1L << pile;
                alikeAtLast[pile] = symmetric && spent != 0 ? kind.piles() : alike[pile];
            }

            pools |= applies(Pruning.LIKE_BASES) && canSwap(kind) ? kind.piles() : 0;
        }
        finalStock = Arrays.equals(alike, alikeAtLast) ? 0 : spent;

        pooling = pools;
        covering = flow.from(Step.Kind.DISCARD) & rules.goal().inPlay();
        standIns = applies(Pruning.LIKE_SUITS)
                ? LikeCards.standIns(rules)
                : IntStream.range(0, 2 * Cards.DOWN).toArray();
        safeDiscards = applies(Pruning.SAFE_DISCARDS) ? SafeDiscards.of(rules, feeds) : null;
        likeCards = applies(Pruning.LIKE_CARDS) ? LikeCards.of(rules, feeds) : null;
        heights = heights();
        long homes = rules.goal().foundations() & flow.to(Step.Kind.PLACE);
        foundations = order != null ? order.foundations().piles() : Long.bitCount(homes) > 1 ? homes : 0;
        stagePile = Bits.stream(feeds & flow.losing() & ~flow.playable())
                .boxed()
                .max(Comparator.comparingInt(pile -> rules.pile(pile).dealt()))
                .orElse(-1);
    }

    /** Whether a pruning is allowed, and proved for all the mechanisms of this game. */
    public boolean applies(Pruning pruning) {
        return prunings.contains(pruning);
    }

    private Role role(PileRule pile) {
        PileKind kind = pile.kind();
        if (!Bits.has(rules.goal().inPlay(), pile.index())) {
            return Role.DONE;
        } else if (!Bits.has(flow.playable(), pile.index())) {
            return Role.STOCK;
        } else if (kind.allSources() == 0) {
            boolean isWaste = rules.pairs().isEmpty()
                    && rules.draw()
                            .filter(draw -> draw.targets() == 1L << pile.index() && draw.redeals() != Redeal.UNLIMITED)
                            .isPresent();
            boolean isReserve = Long.bitCount(rules.goal().foundations()) > 1
                    && rules.pairs().isEmpty()
                    && rules.draw()
                            .filter(draw -> draw.targets() != 0 && !Bits.has(draw.targets(), pile.index()))
                            .isPresent();
            return isWaste ? Role.WASTE : isReserve ? Role.RESERVE : Role.SUPPLY;
        } else if (!kind.building().onto().isOrdered()) {
            if (kind.capacity() == 1 || kind.building().onto().above(0) == 0) {
                return Role.CELL;
            }
            return (flow.targets(pile.index()) & rules.goal().inPlay()) == 0 ? Role.HEAP : Role.PARK;
        } else if (kind.runs() == null) {
            return Role.BUILD;
        }
        boolean sorted = Bits.has(rules.goal().sorted(), pile.index());
        return sorted || Bits.has(flow.from(Step.Kind.CLEAR), pile.index()) ? Role.SORT : Role.RUNS;
    }

    /** Forced moves serve piles from left to right, and covering names them, so those tell piles apart. */
    private boolean isSymmetricButForDraws(PileKind kind) {
        long showing = rules.tableRules().baseRankPiles();
        // The first pile with cards shows a base rank, so their order matters unless all begin with that rank.
        boolean oneBase = (kind.piles() & showing) == 0
                || (order != null
                        && order.foundations().piles() == showing
                        // The base card may not come back, though its twin on another foundation may.
                        && ((showing & flow.playable()) == 0
                                || !rules.features().contains(RuleFeature.TWIN_CARDS))
                        && new BaseRank(showing, 0).equals(kind.building().baseRank())
                        && Bits.stream(order.atHeight(0))
                                        .map(Cards::rank)
                                        .distinct()
                                        .count()
                                == 1);
        long served =
                (clearsInAnyOrder() ? 0 : flow.forcedFrom()) | (pairOrderMatters() ? flow.from(Step.Kind.PAIR) : 0);
        return oneBase && (kind.piles() & (served | flow.overlapping() | flow.ordered() | feeds)) == 0;
    }

    /** A pair lands in the order of its piles, which counts where a rule reads the pile that it lands on. */
    private boolean pairOrderMatters() {
        long target = flow.to(Step.Kind.PAIR);
        return (target & (flow.losing() | flow.watched())) != 0
                || rules.kinds(target).stream()
                        .anyMatch(kind -> kind.building().onto().isOrdered());
    }

    /**
     * Of two runs that are complete at once, it does not matter which leaves first if each has a foundation to stay on.
     */
    private boolean clearsInAnyOrder() {
        List<ForcedMove> forced = rules.tableRules().forced();
        if (forced.size() != 1 || !(forced.get(0) instanceof ForcedMove.RunClearing clearing)) {
            return false;
        }
        long homes = clearing.targets();
        long inUse = flow.losing() | flow.overlapping() | flow.watched() | flow.to(Step.Kind.PLACE, Step.Kind.DRAW);
        return homes == rules.goal().foundations()
                && (homes & inUse) == 0
                && Long.bitCount(homes) * clearing.length() >= rules.pack().size()
                && Bits.stream(homes).allMatch(pile -> rules.pile(pile).dealt() == 0);
    }

    private boolean onlyShows(DrawRule draw) {
        long both = draw.targets() | 1L << draw.stock();
        long toEmpty = rules.goal().toEmpty() & both;
        return Long.bitCount(draw.targets()) == 1
                && (both & flow.watched()) == 0
                && rules.pile(Bits.first(draw.targets())).kind().runs() == null
                && (toEmpty == 0 || toEmpty == both)
                && (both & (disturbed() | flow.watched() | flow.to(Step.Kind.PLACE, Step.Kind.PAIR))) == 0;
    }

    /** The piles that forced moves or covers have to do with. */
    private long disturbed() {
        return flow.forcedFrom() | flow.forcedTo() | flow.overlapping();
    }

    /**
     * Whatever lies on one of two such cards could as well lie on the other, until one of them is to leave the group.
     */
    private boolean canSwap(PileKind kind) {
        Runs runs = kind.runs();
        CardRelation onto = kind.building().onto();
        long piles = kind.piles();
        if (runs == null
                || (piles
                                & (disturbed()
                                        | flow.to(Step.Kind.DRAW)
                                        | ~kind.sources()
                                        | rules.goal().foundations()))
                        != 0
                || kind.capacity() != PileKind.UNLIMITED
                || kind.keeps() > 0
                || (piles & flow.watched()) != 0
                || rules.kinds(~piles).stream().anyMatch(other -> other.runs() != null)) {
            return false;
        }
        return runs.links().equals(onto) && onto.sortsBases() && !onto.hasCycle();
    }

    /**
     * Where the foundations take the cards in several orders, a card's height is the mean of its places in those. So in
     * a game that is built both up and down, no card counts as lower than another.
     */
    private int[] heights() {
        int[] heights = new int[Cards.FACES];
        if (order != null) {
            Arrays.setAll(heights, order::height);
            return heights;
        }
        int[] orders = new int[Cards.FACES];
        for (int pile : Bits.members(rules.goal().foundations())) {
            Building building = rules.pile(pile).kind().building();
            long row = rules.pile(pile).fixed().stream()
                    .mapToLong(card -> 1L << card)
                    .findFirst()
                    .orElse(building.starts());
            boolean twoWay = Bits.stream(Cards.ALL)
                    .anyMatch(card -> Bits.stream(building.onto().above(card))
                            .anyMatch(next -> building.onto().allows(next, card)));
            long reached = 0;
            for (int height = 0; row != 0 && row != Cards.ALL; height++) {
                reached |= row;
                long next = 0;
                for (int card : Bits.members(row)) {
                    heights[card] += twoWay ? 0 : height;
                    orders[card]++;
                    next |= building.onto().above(card);
                }
                row = next & ~reached;
            }
        }
        boolean byRank = hasPatternGoal()
                || rules.goal().foundations() == 0
                || rules.pairs().isPresent()
                || (flow.to(Step.Kind.PLACE) & rules.goal().foundations()) == 0;
        Arrays.setAll(heights, card -> byRank ? Cards.rank(card) - 1 : heights[card] / Math.max(1, orders[card]));
        return heights;
    }

    /** Whether a draw buries the player's work, by dealing onto several columns. */
    public boolean dealsOntoColumns() {
        return Long.bitCount(rules.draw().map(DrawRule::targets).orElse(0L) & piles(Role.BUILD, Role.RUNS, Role.SORT))
                > 1;
    }

    /** Whether cards can be in their final places among the piles in play, so that counting those tells nothing. */
    public boolean hasPatternGoal() {
        return rules.goal().sorted() != 0;
    }

    /** The set of piles that play one of these roles. */
    public long piles(Role... wanted) {
        long piles = 0;
        for (int pile = 0; pile < roles.length; pile++) {
            piles |= Arrays.asList(wanted).contains(roles[pile]) ? 1L << pile : 0;
        }
        return piles;
    }

    /**
     * The stock and the waste of the talon, or of any draw that can go round for ever; otherwise no piles. Moving cards
     * between these must not look like progress, or hints would loop.
     */
    public long talonPiles() {
        return rules.draw()
                .filter(draw -> talon != null || (draw.redeals() == Redeal.UNLIMITED && draw.targets() != 0))
                .map(draw -> draw.targets() | 1L << draw.stock())
                .orElse(0L);
    }

    /** The piles that are judged by how many cards they hold, and not by which. */
    public long judgedBySize() {
        boolean ranksMatter = order != null || rules.pairs().isEmpty();
        return piles(Role.STOCK) | (talonPiles() & ~piles(Role.WASTE)) | (ranksMatter ? 0 : piles(Role.SUPPLY));
    }

    /** For each pile, the set of those that it could change places with from this board on. */
    public long[] alike(Board board) {
        return (finalStock & board.occupied()) == 0 ? alikeAtLast : alike;
    }

    /** Every pile that holds cards, and one gap of each kind. */
    public long distinctTargets(Board board) {
        long targets = board.occupied();
        long[] now = alike(board);
        for (long gaps = ~board.occupied() & flow.all(); gaps != 0; gaps &= ~now[Bits.first(gaps)]) {
            targets |= Long.lowestOneBit(gaps);
        }
        return targets;
    }
}
