package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Ruling;
import dev.cardhouse.engine.rules.Runs;
import org.jspecify.annotations.Nullable;

/**
 * Proves foundation moves harmless. A card is <em>spare</em> when each of its copies has a foundation waiting, and every
 * card that could be built on it is spare too, or home for good. Any win can then be replayed without it: wherever that
 * win moves a spare card, send the card home instead. Immutable.
 *
 * <p>The replay must not change anything else, which is what {@link #of} checks.
 */
final class Harmless {
    static final int NONE = -1;

    private final Referee referee;
    private final Ladder ladder;
    private final long[] guests = new long[Cards.FACES];
    private final long[] refilledFrom;
    private final long calm;
    private final boolean takesBack;
    private final boolean carriesAnything;

    private Harmless(Rules rules, Ladder ladder) {
        this.ladder = ladder;
        referee = rules.referee();
        long home = ladder.home().piles();
        takesBack = (referee.sources() & home) != 0;
        boolean anything = false;
        for (Group group : rules.groups(~home)) {
            addGuests(group);
            anything |= carriesAnything(group);
        }
        carriesAnything = anything;
        refilledFrom = new long[rules.piles().size()];
        for (ForcedMove refill : rules.forcedMoves()) {
            Bits.stream(refill.targets()).forEach(pile -> refilledFrom[pile] |= refill.sources());
        }
        calm = referee.sources() & ~home & ~orderMatters(rules);
    }

    /** Null where these rules allow no proof. */
    static @Nullable Harmless of(Rules rules, @Nullable Ladder ladder) {
        if (ladder == null || !rules.vetoes().isEmpty() || rules.pairs().isPresent()) {
            return null;
        }
        Group home = ladder.home();
        long givers = rules.referee().sources() & ~home.piles();
        long drawnTo = rules.draw().map(DrawRule::targets).orElse(0L);
        long redealt = rules.draw()
                .filter(draw -> draw.redeals() > 0)
                .map(draw -> 1L << draw.stock())
                .orElse(0L);
        boolean baseCanChange = home.building().startsSameRank()
                && home.keeps() == 0
                && (rules.referee().sources() & home.piles()) != 0;
        boolean sound = (givers & ~(home.sources() & home.gapSources())) == 0
                && home.runs() == null
                && !baseCanChange
                && (drawnTo & home.piles()) == 0
                // A card that is gone cannot fill the gap that stops a deal.
                && rules.draw().filter(DrawRule::needsNoGaps).isEmpty()
                && rules.piles().stream().noneMatch(pile -> pile.group().equals(home) && pile.coveredBy() != 0);
        for (ForcedMove move : rules.forcedMoves()) {
            sound &= move.isRefill()
                    && (move.sources() & (drawnTo | redealt)) == 0
                    && ((move.sources() | move.targets()) & home.piles()) == 0;
        }
        for (Group group : rules.groups(~home.piles())) {
            boolean takes = (group.sources() | group.gapSources()) != 0;
            boolean buriesAtRandom = (group.piles() & drawnTo) != 0
                    || (takes && !group.building().onto().isOrdered());
            sound &= !group.building().startsSameRank()
                    && !(takes && (group.piles() & orderMatters(rules)) != 0)
                    && !(carriesAnything(group) && buriesAtRandom);
        }
        return sound ? new Harmless(rules, ladder) : null;
    }

    /** Taking a card from one of these piles changes which card a refill brings, or which ones the next pass shows. */
    private static long orderMatters(Rules rules) {
        long piles = rules.draw()
                .filter(draw -> draw.redeals() > 0 && draw.cards() > 1)
                .map(DrawRule::targets)
                .orElse(0L);
        for (ForcedMove move : rules.forcedMoves()) {
            piles |= move.sources();
        }
        return piles;
    }

    private static boolean carriesAnything(Group group) {
        Runs runs = group.runs();
        return runs != null && !runs.links().isOrdered();
    }

    private void addGuests(Group group) {
        CardRelation onto = group.building().onto();
        Runs runs = group.runs();
        boolean asGoodEmpty = !onto.isOrdered()
                && (onto.above(0) & ~group.building().starts()) == 0
                && (group.sources() & ~group.gapSources()) == 0;
        for (int card = 0; card < Cards.FACES; card++) {
            guests[card] |= asGoodEmpty ? 0 : onto.above(card);
            guests[card] |=
                    runs == null || carriesAnything(group) ? 0 : runs.links().above(card);
            guests[card] &= ladder.cards();
        }
    }

    /** The spare cards that are not all home yet. It changes only when the foundations do. */
    long spare(Board board) {
        long allHome = ladder.allHome(board);
        long spare = takesBack ? 0 : allHome;
        long candidates = (allHome | ladder.wanted(board)) & ~spare;
        // Where any group moves, a card may have to go onto another just to carry off what lies on it.
        long excused = carriesAnything ? allHome : Cards.ALL;
        for (int height = 0; candidates != 0 && ladder.rung(height) != 0; height++) {
            for (long left = candidates & ladder.rung(height); left != 0; left &= left - 1) {
                int card = Bits.first(left);
                if ((ladder.before(card) & ~(spare & allHome)) == 0 && (guests[card] & ~(spare & excused)) == 0) {
                    spare |= 1L << card;
                }
            }
            candidates &= ~ladder.rung(height);
        }
        return spare & ~allHome;
    }

    /** A legal move that sends one of the spare cards home from one of these piles, or {@link #NONE}. */
    int next(Board board, long spare, long among) {
        for (long left = spare == 0 ? 0 : among & calm & board.occupied(); left != 0; left &= left - 1) {
            int from = Bits.first(left);
            int card = board.top(from);
            if (Bits.has(spare, card) && (board.size(from) > 1 || (refilledFrom[from] & board.occupied()) == 0)) {
                for (long homes = ladder.home().piles(); homes != 0; homes &= homes - 1) {
                    int move = Moves.of(from, Bits.first(homes), 1);
                    if (Bits.has(referee.wants(board, Bits.first(homes)), card)
                            && referee.judge(board, move) == Ruling.ALLOWED) {
                        return move;
                    }
                }
            }
        }
        return NONE;
    }
}
