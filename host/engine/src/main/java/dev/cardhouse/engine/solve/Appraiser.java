package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import org.jspecify.annotations.Nullable;

/** Says how far a board seems from a win, pricing again only the piles that a move changed. For one thread. */
final class Appraiser {
    private final Strategy strategy;
    private final Board board;
    private final Horizon horizon;
    private final @Nullable Ladder ladder;
    private final long priced;
    private final long talon;
    private final long counted;
    private final long spaces;
    private final long home;
    private final int[] prices;
    private final long[] holdings;
    private long wanted;
    private long next;
    private int spread;
    private int sum;

    Appraiser(Strategy strategy, Board board, Horizon horizon) {
        this.strategy = strategy;
        this.board = board;
        this.horizon = horizon;
        Shape shape = strategy.shape;
        ladder = shape.ladder;
        priced = shape.rules.goal().toEmpty();
        talon = shape.talonPiles();
        counted = shape.counted();
        spaces = shape.piles(Role.BUILD, Role.RUNS, Role.SORT, Role.CELL);
        home = ladder == null ? 0 : ladder.home().piles();
        prices = new int[shape.roles.length];
        holdings = new long[shape.roles.length];
    }

    /** Takes the board, which differs from the last base in these piles only, for the base. Returns its cost. */
    int rebase(long touched) {
        long stale = touched;
        if (ladder != null && (touched & home) != 0) {
            long nowWanted = ladder.wanted(board);
            long nowNext = ladder.after(nowWanted);
            stale |= holders(nowWanted ^ wanted | nowNext ^ next);
            wanted = nowWanted;
            next = nowNext;
            spread = spread();
        }
        for (long left = stale & priced; left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            int price = price(pile, wanted, next);
            sum += price - prices[pile];
            prices[pile] = price;
            holdings[pile] = Bits.has(counted, pile) ? 0 : holding(pile);
        }
        return sum + spread + crowding();
    }

    /** The cost of the board, which differs from the base in these piles only. */
    int with(long touched) {
        long stale = touched;
        long nowWanted = wanted;
        long nowNext = next;
        int cost = sum + spread + crowding();
        if (ladder != null && (touched & home) != 0) {
            nowWanted = ladder.wanted(board);
            nowNext = ladder.after(nowWanted);
            stale |= holders(nowWanted ^ wanted | nowNext ^ next);
            cost += spread() - spread;
        }
        for (long left = stale & priced; left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            cost += price(pile, nowWanted, nowNext) - prices[pile];
        }
        return cost;
    }

    private int price(int pile, long nowWanted, long nowNext) {
        Tariff tariff = strategy.tariffs[pile];
        if (Bits.has(counted, pile)) {
            return Bits.has(talon, pile) ? tariff.priceOfCards(board.size(pile)) : tariff.price(board.size(pile));
        }
        return tariff.price(board, pile, horizon.unknown(pile), nowWanted, nowNext);
    }

    private long holding(int pile) {
        long cards = 0;
        for (int i = board.size(pile) - 1; i >= 0; i--) {
            cards |= 1L << board.card(pile, i);
        }
        return cards;
    }

    private long holders(long cards) {
        long piles = 0;
        for (int pile = 0; pile < holdings.length; pile++) {
            piles |= (holdings[pile] & cards) == 0 ? 0 : 1L << pile;
        }
        return piles;
    }

    private int spread() {
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (long left = home; left != 0; left &= left - 1) {
            least = Math.min(least, board.size(Bits.first(left)));
            most = Math.max(most, board.size(Bits.first(left)));
        }
        return strategy.spread * (most - least);
    }

    private int crowding() {
        int cost = (spaces & ~board.occupied()) == 0 ? strategy.stuck : 0;
        for (int i = 0; i < strategy.busyPiles.length; i++) {
            int inUse = Long.bitCount(strategy.busyPiles[i] & board.occupied());
            cost += strategy.busyPrices[i] * inUse * inUse;
        }
        return cost;
    }
}
