package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;

/** Says how far a board seems from a win, pricing again only the piles that a move changed. For one thread. */
final class Appraiser {
    private static final int KNOWN_PILES = 512;

    private final Strategy strategy;
    private final Fingerprint fingerprint;
    private final Board board;
    private final Horizon horizon;
    private final long priced;
    private final long talon;
    private final long counted;
    private final long spaces;
    private final int[] prices;
    private final long[] holdings;
    // The same piles come up again and again. Each has three slots: its fingerprint, its price and its holding.
    private final long[] known = new long[3 * KNOWN_PILES];
    private Homes.State base = Homes.State.NONE;
    private long lastHolding;
    private int sum;

    /** The fingerprint must be told of each board first. */
    Appraiser(Strategy strategy, Board board, Horizon horizon, Fingerprint fingerprint) {
        this.fingerprint = fingerprint;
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
            int price = price(pile, false, homes);
            sum += price - prices[pile];
            prices[pile] = price;
            holdings[pile] = lastHolding;
        }
        base = homes;
        return sum + ofTable(homes);
    }

    /** The cost of the board, which differs from the base in these piles only. */
    int with(long touched, Homes.State homes) {
        int cost = sum + ofTable(homes);
        for (long left = stale(touched, homes); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            cost += price(pile, Bits.has(touched, pile), homes) - prices[pile];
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

    private int price(int pile, boolean differs, Homes.State homes) {
        Tariff tariff = strategy.tariffs[pile];
        int size = board.size(pile);
        lastHolding = 0;
        if (size == 0 || Bits.has(counted, pile)) {
            return Bits.has(talon, pile) ? tariff.priceOfCards(size) : tariff.price(size);
        }
        int unknown = horizon.unknown(pile);
        long key = fingerprint.ofPile(pile, differs) + unknown;
        int slot = 3 * ((int) key & (KNOWN_PILES - 1));
        if (known[slot] != key) {
            known[slot] = key;
            known[slot + 1] = tariff.price(board, pile, unknown);
            known[slot + 2] = holding(pile, unknown);
        }
        lastHolding = known[slot + 2];
        return (int) known[slot + 1]
                + tariff.digging(board, pile, unknown, homes.wanted() & lastHolding, homes.next() & lastHolding);
    }

    /** The cards that may be read and have others on top of them. */
    private long holding(int pile, int unknown) {
        long cards = 0;
        for (int i = board.size(pile) - 2; i >= unknown; i--) {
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
