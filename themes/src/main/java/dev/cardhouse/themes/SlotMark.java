package dev.cardhouse.themes;

import java.util.List;
import java.util.stream.IntStream;

/** What an empty pile shows of the cards that it takes. */
public final class SlotMark {
    /** A bare outline. */
    public static final SlotMark NONE = new SlotMark("none");

    /** The pile takes any card. */
    public static final SlotMark ANY = new SlotMark("any");

    /** An empty stock that can be dealt again. */
    public static final SlotMark REDEAL = new SlotMark("redeal");

    /** An empty stock that cannot. */
    public static final SlotMark SPENT = new SlotMark("spent");

    private static final List<SlotMark> RANKS = IntStream.rangeClosed(1, 13)
            .mapToObj(rank -> new SlotMark("rank-" + rank))
            .toList();

    private final String name;

    private SlotMark(String name) {
        this.name = name;
    }

    /** The pile starts with this rank: 1 (ace) to 13 (king). */
    public static SlotMark rank(int rank) {
        if (rank < 1 || rank > 13) {
            throw new IllegalArgumentException("No card has rank " + rank);
        }
        return RANKS.get(rank - 1);
    }

    String drawing() {
        return "slots/" + name;
    }

    @Override
    public String toString() {
        return name;
    }
}
