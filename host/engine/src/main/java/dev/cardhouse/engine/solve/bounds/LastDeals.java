package dev.cardhouse.engine.solve.bounds;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Goal;
import dev.cardhouse.engine.mechanics.Restriction;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves a game like Aces Up lost from the last deals of its stock, taking more and more of them, and at last the whole game.
 * It forgets the cards that came earlier, and lets a column with none of the later cards count both as a gap and as showing
 * every earlier card. Nothing is built on, so an earlier card never lies on a later one. So each real move of a later card is a
 * move here, and if the later cards cannot be cleared here, they cannot in the real game, however it was played before.
 *
 * <p>A card that can be discarded is either discarded at once, or <em>kept</em> until it has been the only one to free another.
 * That loses no win: a win that never needs the card for that can be replayed without it.
 */
final class LastDeals implements LossProof {
    // The proof gives up when its tree of losses has this many nodes, which take about thirty megabytes.
    private static final int MOST_NODES = 1 << 19;
    // The work of one call to provesLost. More could delay a cancellation; less would be spent retracing the last call.
    private static final int QUESTION_WORK = 10_000;
    // A long ending costs more to search than the whole game, so after this much work the proof skips to the whole
    // game.
    private static final int ENDINGS_WORK = 10_000;
    // The most card moves in one line of the proof, which limits the depth of its recursion.
    private static final int MOST_STEPS = 1_000;

    private final DrawRule draw;
    private final int[] columns;
    private final CardRelation match;
    private final int discard;
    private final long discardable;
    private final boolean movesGroups;
    // How many of the cards that can be discarded may stay.
    private final int mayStay;
    private final Board board;
    // The losses of the present ending, as CardsRead keeps them.
    private final Map<Long, Integer> losses = new HashMap<>();
    // How many cards of the stock the present ending forgets. At -1 it forgets nothing, and below that all have been
    // tried.
    private int toForget;
    private long freedByEarlier;
    private long work;
    private long mostWork;
    private boolean lost;

    private LastDeals(Rules rules, DrawRule draw, Restriction.OnTopOf need, Position start) {
        this.draw = draw;
        columns = Bits.members(draw.targets());
        match = need.match();
        discard = Bits.first(need.piles());
        Building building = rules.pile(discard).kind().building();
        discardable = building.starts() | building.onto().above(0);
        movesGroups = rules.kinds(draw.targets()).stream().anyMatch(kind -> kind.runs() != null);
        board = new Board(start);
        mayStay = (rules.goal() instanceof Goal.AtMost goal ? goal.cards() : 0)
                - Long.bitCount(board.facesIn(rules.goal().inPlay()) & ~discardable);
        toForget = Math.max(-1, Math.floorDiv(board.size(draw.stock()) - 1, dealSize()) * dealSize());
    }

    /** Null unless the game is a stock, the columns that it is dealt onto, and a discard that needs a card on another column. */
    static @Nullable LastDeals fitting(Rules rules, Position start) {
        DrawRule draw = rules.tableRules().draw();
        List<Restriction> restrictions = rules.tableRules().restrictions();
        if (draw == null || restrictions.size() != 1 || !(restrictions.get(0) instanceof Restriction.OnTopOf need)) {
            return null;
        }
        long inPlay = draw.targets() | 1L << draw.stock();
        boolean sound = need.others() == draw.targets()
                && Long.bitCount(need.piles()) == 1
                && need.piles() == (rules.flow().all() & ~inPlay)
                && (need.piles() & rules.flow().losing()) == 0
                && !Bits.has(rules.flow().playable() | rules.flow().gaining(), draw.stock())
                && rules.kinds(need.piles()).get(0).runs() == null
                && rules.goal().inPlay() == inPlay
                && !rules.pile(Bits.first(need.piles()))
                        .kind()
                        .building()
                        .onto()
                        .isOrdered()
                && rules.kinds(draw.targets()).stream()
                        .allMatch(kind -> kind.building().onto().equals(CardRelation.NONE));
        return sound ? new LastDeals(rules, draw, need, start) : null;
    }

    private int dealSize() {
        return columns.length * draw.cards();
    }

    @Override
    public long work() {
        return work;
    }

    /** The answer is the same for every position that follows from the start, and each question takes it further. */
    @Override
    public boolean provesLost(Board position, long allowance) {
        mostWork = work + (allowance < QUESTION_WORK ? 0 : QUESTION_WORK);
        while (!lost && toForget >= -1 && !isSpent()) {
            freedByEarlier = 0;
            if (toForget >= 0) {
                Arrays.stream(columns).forEach(pile -> forget(pile, board.size(pile)));
                forget(draw.stock(), toForget);
            }
            lost = isLost(null, 0);
            board.undoTo(0);
            if (!isSpent()) {
                beginEnding(toForget - (toForget > 0 ? dealSize() : 1));
            } else if (toForget >= 0 && work > ENDINGS_WORK && !movesGroups) {
                beginEnding(-1);
            }
        }
        return lost;
    }

    /** Starts on another ending. Its losses begin empty, as a kept card may be of use in it that was not before. */
    private void beginEnding(int forgotten) {
        toForget = forgotten;
        losses.clear();
    }

    private boolean isSpent() {
        return work >= mostWork || losses.size() >= MOST_NODES;
    }

    private void forget(int pile, int count) {
        for (int i = 0; i < count; i++) {
            freedByEarlier |= match.above(Cards.face(board.top(pile)));
            board.shift(Step.Kind.PLACE, pile, discard, 1);
        }
    }

    private boolean isLost(@Nullable CardsRead earlier, long kept) {
        work++;
        CardsRead read = new CardsRead(losses, board.size(draw.stock()), board, earlier);
        boolean loses = read.isKnownLost(kept) || new Round(read).allMovesLose(kept);
        if (loses) {
            read.rememberLoss();
        }
        return loses;
    }

    /** The play from one deal to the next. */
    private final class Round {
        private final CardsRead read;
        private final Set<Long> seen = new HashSet<>();

        Round(CardsRead read) {
            this.read = read;
        }

        boolean allMovesLose(long kept) {
            long gaps = draw.targets() & ~board.occupied();
            long tops = 0;
            for (int pile : columns) {
                read.readDownTo(board.size(pile) - 1, pile, kept);
                tops |= Bits.has(gaps, pile) ? 0 : 1L << Cards.face(board.top(pile));
            }
            long freed = freedBy(tops & ~kept) | (gaps == 0 ? 0 : freedByEarlier);
            long due = (freed | freedBy(tops & kept)) & discardable & ~kept;
            for (int pile : columns) {
                int card = Bits.has(gaps, pile) ? Cards.FACES : Cards.face(board.top(pile));
                if (Bits.has(due, card)) {
                    long used = Bits.has(freed, card) ? 0 : Bits.where(tops, top -> match.allows(top, card));
                    return losesAfter(pile, discard, 1, kept & ~used)
                            && (match.above(card) == 0 || allMovesLose(kept | 1L << card));
                }
            }
            if (isSpent() || board.mark() > MOST_STEPS || isCleared(tops, kept)) {
                return false;
            }
            return !seen.add(fingerprint(kept)) || (allFillsLose(gaps, kept) && dealLoses(kept));
        }

        private boolean isCleared(long tops, long kept) {
            if (board.size(draw.stock()) > 0 || Long.bitCount(tops & discardable) > mayStay) {
                return false;
            }
            Arrays.stream(columns).forEach(pile -> read.readDownTo(CardsRead.ALL, pile, kept));
            return Long.bitCount(board.facesIn(draw.targets()) & discardable) <= mayStay;
        }

        private boolean allFillsLose(long gaps, long kept) {
            for (long left = gaps; left != 0; left &= left - 1) {
                for (int from : columns) {
                    read.readDownTo(movesGroups ? CardsRead.ALL : board.size(from), from, kept);
                    for (int count = movesGroups ? board.size(from) : Math.min(1, board.size(from));
                            count > 0;
                            count--) {
                        if (!losesAfter(from, Bits.first(left), count, kept)) {
                            return false;
                        }
                    }
                }
            }
            return true;
        }

        private boolean losesAfter(int from, int to, int count, long kept) {
            int mark = board.mark();
            board.shift(Step.Kind.PLACE, from, to, count);
            boolean loses = allMovesLose(kept);
            board.undoTo(mark);
            return loses;
        }

        private boolean dealLoses(long kept) {
            if (board.size(draw.stock()) == 0) {
                return true;
            }
            int mark = board.mark();
            draw.apply(board, -1L);
            boolean loses = isLost(read, kept);
            board.undoTo(mark);
            return loses;
        }
    }

    private long freedBy(long cards) {
        return Bits.union(cards, card -> match.above(card) & ~(1L << card));
    }

    private long fingerprint(long kept) {
        work++;
        long hash = Bits.mix(kept);
        for (int pile : columns) {
            for (int i = 0; i < board.size(pile); i++) {
                hash = Bits.mix(hash + board.card(pile, i) + 1);
            }
            hash = Bits.mix(hash + Cards.DOWN);
        }
        return hash;
    }
}
