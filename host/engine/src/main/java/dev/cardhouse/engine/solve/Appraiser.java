package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;

/** Says how far a board seems from a win, pricing again only the piles that a move changed. For one thread. */
final class Appraiser {
    private final Strategy strategy;
    private final Board board;
    private final Horizon horizon;
    private final long priced;
    private final long talon;
    private final long counted;
    private final long spaces;
    private final int[] prices;
    private final long[] holdings;
    private Homes.State base = Homes.State.NONE;
    private int sum;

    Appraiser(Strategy strategy, Board board, Horizon horizon) {
        this.strategy = strategy;
        this.board = board;
        this.horizon = horizon;
        Shape shape = strategy.shape;
        talon = shape.talonPiles();
        priced = shape.rules.goal().toEmpty() | talon;
        counted = shape.counted();
        spaces = shape.piles(Role.BUILD, Role.RUNS, Role.SORT, Role.CELL);
        prices = new int[shape.roles.length];
        holdings = new long[shape.roles.length];
    }

    /** Takes the board, which differs from the last base in these piles only, for the base. Returns its cost. */
    int rebase(long touched, Homes.State homes) {
        for (long left = stale(touched, homes); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            int price = price(pile, homes);
            sum += price - prices[pile];
            prices[pile] = price;
            if (Bits.has(touched & ~counted, pile)) {
                holdings[pile] = holding(pile);
            }
        }
        base = homes;
        return sum + ofTable(homes);
    }

    /** The cost of the board, which differs from the base in these piles only. */
    int with(long touched, Homes.State homes) {
        int cost = sum + ofTable(homes);
        for (long left = stale(touched, homes); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            cost += price(pile, homes) - prices[pile];
        }
        return cost;
    }

    /** A pile's price also changes when a foundation comes to want one of its cards. */
    private long stale(long touched, Homes.State homes) {
        long cards = (homes.wanted() ^ base.wanted()) | (homes.next() ^ base.next());
        long piles = touched;
        for (long left = cards == 0 ? 0 : priced & ~counted & ~touched; left != 0; left &= left - 1) {
            piles |= (holdings[Bits.first(left)] & cards) == 0 ? 0 : Long.lowestOneBit(left);
        }
        return piles & priced;
    }

    private int price(int pile, Homes.State homes) {
        Tariff tariff = strategy.tariffs[pile];
        if (Bits.has(counted, pile)) {
            return Bits.has(talon, pile) ? tariff.priceOfCards(board.size(pile)) : tariff.price(board.size(pile));
        }
        return tariff.price(board, pile, horizon.unknown(pile), homes.wanted(), homes.next());
    }

    /** The cards that have others on top of them. */
    private long holding(int pile) {
        long cards = 0;
        for (int i = board.size(pile) - 2; i >= 0; i--) {
            cards |= 1L << board.card(pile, i);
        }
        return cards;
    }

    private int ofTable(Homes.State homes) {
        int cost = strategy.spread * homes.spread() + ((spaces & ~board.occupied()) == 0 ? strategy.stuck : 0);
        for (int i = 0; i < strategy.busyPiles.length; i++) {
            int inUse = Long.bitCount(strategy.busyPiles[i] & board.occupied());
            cost += strategy.busyPrices[i] * inUse * inUse;
        }
        return cost;
    }
}
