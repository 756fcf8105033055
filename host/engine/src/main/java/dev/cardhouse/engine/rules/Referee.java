package dev.cardhouse.engine.rules;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which moves are legal. Listing them all and judging one are built from the same few questions: what may be
 * lifted, where it may go, and what each pile wants. Immutable, and allocates nothing unless the game has a veto.
 */
public final class Referee {
    private final Group[] groups;
    private final long[] coveredBy;
    private final long[] stackTargets;
    private final long[] gapTargets;
    private final long sources;
    private final long coverable;
    private final long toEmpty;
    private final long pairing;
    private final CardRelation partners;
    private final @Nullable DrawRule draw;
    private final Vetoes vetoes;

    Referee(List<PileRule> piles, @Nullable DrawRule draw, @Nullable PairRule pairs, Goal goal, Vetoes vetoes) {
        this.draw = draw;
        this.vetoes = vetoes;
        toEmpty = goal.toEmpty();
        pairing = pairs == null ? 0 : pairs.among();
        partners = pairs == null ? CardRelation.NONE : pairs.partners();
        groups = new Group[piles.size()];
        coveredBy = new long[piles.size()];
        stackTargets = new long[piles.size()];
        gapTargets = new long[piles.size()];
        long takenFrom = pairing;
        long covered = 0;
        for (PileRule pile : piles) {
            long bit = 1L << pile.index();
            Group group = pile.group();
            groups[pile.index()] = group;
            coveredBy[pile.index()] = pile.coveredBy();
            covered |= pile.coveredBy() == 0 ? 0 : bit;
            takenFrom |= group.sources() | group.gapSources();
            for (int source : Bits.members(group.sources() & ~bit)) {
                stackTargets[source] |= bit;
            }
            for (int source : Bits.members(group.gapSources() & ~bit)) {
                gapTargets[source] |= bit;
            }
        }
        sources = takenFrom;
        coverable = covered;
    }

    /** The set of piles that the player may ever take from. */
    public long sources() {
        return sources;
    }

    /** The set of piles that may ever take a card from this one. */
    public long targets(int from) {
        return stackTargets[from] | gapTargets[from];
    }

    /** The set of piles that lie under others just now. */
    public long covered(Board board) {
        long covered = 0;
        for (long left = coverable; left != 0; left &= left - 1) {
            if ((coveredBy[Bits.first(left)] & board.occupied()) != 0) {
                covered |= Long.lowestOneBit(left);
            }
        }
        return covered;
    }

    public boolean isWon(Board board) {
        return (board.occupied() & toEmpty) == 0;
    }

    /** Whether a move removes two cards, rather than placing one on the other. */
    public boolean isPair(int move) {
        return move != Moves.DRAW && Bits.has(pairing, Moves.from(move)) && Bits.has(pairing, Moves.to(move));
    }

    /** The set of cards that the pile's building rule takes next, room aside. */
    public long wants(Board board, int pile) {
        Building building = groups[pile].building();
        if (board.size(pile) > 0) {
            return building.onto().above(board.top(pile));
        }
        long begun = building.startsSameRank() ? groups[pile].piles() & board.occupied() : 0;
        return begun == 0 ? building.starts() : Cards.ofRank(Cards.rank(board.card(Bits.first(begun), 0)));
    }

    /** The most cards that may leave an uncovered source together. */
    public int liftable(Board board, int pile) {
        Group group = groups[pile];
        int free = board.size(pile) - group.keeps();
        if (free <= 0 || Cards.isDown(board.top(pile))) {
            return 0;
        }
        Runs runs = group.runs();
        return runs == null ? 1 : runLength(board, pile, runs.links(), free);
    }

    /** How many cards at the top of a pile are linked, each to the one beneath, up to a limit. */
    public static int runLength(Board board, int pile, CardRelation links, int most) {
        int top = board.size(pile) - 1;
        int length = Cards.isDown(board.top(pile)) ? 0 : 1;
        while (length > 0
                && length < most
                && links.allows(board.card(pile, top - length), board.card(pile, top - length + 1))) {
            length++;
        }
        return length;
    }

    /** Fills the list with every legal move. A pair is listed both ways round, and a won game has no moves. */
    public void legalMoves(Board board, MoveList out) {
        legalMoves(board, -1L, -1L, out);
    }

    /** Fills the list with the legal moves from one set of piles to another, and the draw if it is legal. */
    public void legalMoves(Board board, long fromPiles, long toPiles, MoveList out) {
        out.truncate(0);
        if (isWon(board)) {
            return;
        }
        long open = ~covered(board);
        long givers = sources & board.occupied() & open & fromPiles;
        long takers = interested(board, givers, open & toPiles);
        for (long left = givers; left != 0; left &= left - 1) {
            listFrom(board, Bits.first(left), takers, out);
        }
        vetoes.strike(board, out);
        if (judgeDraw(board) == Ruling.ALLOWED) {
            out.add(Moves.DRAW);
        }
    }

    /** Most piles want none of the cards on offer. Leaving them out first saves asking them about each. */
    private long interested(Board board, long givers, long among) {
        long offered = 0;
        long asked = 0;
        for (long left = givers; left != 0; left &= left - 1) {
            int from = Bits.first(left);
            asked |= routes(board, from);
            for (int count = liftable(board, from); count > 0; count--) {
                offered |= 1L << board.card(from, board.size(from) - count);
            }
        }
        long takers = pairing & among;
        for (long left = asked & among; left != 0; left &= left - 1) {
            int to = Bits.first(left);
            takers |= (wants(board, to) & offered) != 0 && hasRoom(board, to, 1) ? 1L << to : 0;
        }
        return takers;
    }

    private void listFrom(Board board, int from, long toPiles, MoveList out) {
        int most = liftable(board, from);
        long routes = routes(board, from) & toPiles;
        for (int count = 1; count <= most; count++) {
            int card = board.card(from, board.size(from) - count);
            for (long left = routes; left != 0; left &= left - 1) {
                int to = Bits.first(left);
                if (Bits.has(wants(board, to), card) && takes(to, count) && hasRoom(board, to, count)) {
                    out.add(Moves.of(from, to, count));
                }
            }
        }
        if (most > 0 && Bits.has(pairing, from)) {
            for (long left = pairing & board.occupied() & toPiles & ~(1L << from); left != 0; left &= left - 1) {
                if (pairs(board, from, Bits.first(left))) {
                    out.add(Moves.of(from, Bits.first(left), 1));
                }
            }
        }
    }

    /** Judges one move between piles that exist. */
    public Ruling judge(Board board, int move) {
        if (move == Moves.DRAW) {
            return isWon(board) ? Ruling.GAME_WON : judgeDraw(board);
        }
        Ruling ruling = judgeLift(board, Moves.from(move), Moves.count(move));
        if (ruling == Ruling.ALLOWED) {
            ruling = judgeLanding(board, move);
        }
        return ruling == Ruling.ALLOWED && vetoes.objection(board, move).isPresent() ? Ruling.VETOED : ruling;
    }

    /** Judges picking cards up, wherever they are to go. */
    public Ruling judgeLift(Board board, int from, int count) {
        if (isWon(board)) {
            return Ruling.GAME_WON;
        } else if (!Bits.has(sources, from)) {
            return Ruling.NOT_A_SOURCE;
        } else if (count < 1 || count > board.size(from)) {
            return Ruling.TOO_FEW_CARDS;
        } else if (Bits.has(covered(board), from)) {
            return Ruling.SOURCE_COVERED;
        } else if (count <= liftable(board, from)) {
            return Ruling.ALLOWED;
        } else if (Cards.isDown(board.card(from, board.size(from) - count))) {
            return Ruling.FACE_DOWN;
        } else if (board.size(from) - count < groups[from].keeps()) {
            return Ruling.MUST_STAY;
        }
        return groups[from].runs() == null ? Ruling.ONE_AT_A_TIME : Ruling.NOT_A_RUN;
    }

    private Ruling judgeLanding(Board board, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int count = Moves.count(move);
        if (from == to) {
            return Ruling.SAME_PILE;
        } else if (Bits.has(covered(board), to)) {
            return Ruling.TARGET_COVERED;
        } else if (isPair(move)) {
            return count == 1 && pairs(board, from, to) ? Ruling.ALLOWED : Ruling.NOT_A_PAIR;
        } else if (!Bits.has(routes(board, from), to)) {
            return Ruling.WRONG_SOURCE;
        } else if (!takes(to, count)) {
            return Ruling.TAKES_NO_GROUPS;
        } else if (!hasRoom(board, to, count)) {
            return Ruling.FULL;
        } else if (!Bits.has(wants(board, to), board.card(from, board.size(from) - count))) {
            return board.size(to) == 0 ? Ruling.WRONG_START : Ruling.DOES_NOT_FIT;
        }
        return Ruling.ALLOWED;
    }

    private Ruling judgeDraw(Board board) {
        if (draw == null) {
            return Ruling.NO_DRAWING;
        } else if (board.size(draw.stock()) > 0) {
            boolean gap = (draw.targets() & ~board.occupied()) != 0;
            return draw.needsNoGaps() && gap ? Ruling.GAP_BEFORE_DRAW : Ruling.ALLOWED;
        } else if (board.redealsUsed() >= draw.redeals()) {
            return Ruling.NO_REDEAL;
        }
        return (draw.targets() & board.occupied()) == 0 ? Ruling.NOTHING_TO_DRAW : Ruling.ALLOWED;
    }

    private long routes(Board board, int from) {
        return (stackTargets[from] & board.occupied()) | (gapTargets[from] & ~board.occupied());
    }

    private boolean takes(int to, int count) {
        return count == 1 || groups[to].runs() != null;
    }

    private boolean hasRoom(Board board, int to, int count) {
        return board.size(to) + count <= groups[to].capacity();
    }

    private boolean pairs(Board board, int from, int to) {
        return liftable(board, to) > 0 && partners.allows(board.top(to), board.top(from));
    }
}
