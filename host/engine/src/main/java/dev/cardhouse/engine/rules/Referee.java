package dev.cardhouse.engine.rules;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Goal;
import dev.cardhouse.engine.mechanics.Mechanics;
import dev.cardhouse.engine.mechanics.PairRule;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.Runs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which moves are legal. Listing them all and judging one are built from the same few questions: what may be
 * lifted, where it may go, and what each pile wants. Immutable, and allocates nothing unless the game has a veto.
 */
public final class Referee {
    private final PileKind[] kinds;
    private final long[] coveredBy;
    private final long[] stackTargets;
    private final long[] gapTargets;
    private final long sources;
    private final long coverable;
    private final Goal goal;
    private final long pairing;
    private final @Nullable PairRule pairs;
    private final @Nullable DrawRule draw;
    private final Vetoes vetoes;

    Referee(List<PileRule> piles, Mechanics mechanics, CardFlow flow, Vetoes vetoes) {
        this.vetoes = vetoes;
        draw = mechanics.draw();
        goal = mechanics.goal();
        pairs = mechanics.pairs();
        pairing = flow.from(Step.Kind.PAIR);
        sources = flow.playable();
        coverable = flow.coverable();
        kinds = piles.stream().map(PileRule::kind).toArray(PileKind[]::new);
        coveredBy = piles.stream().mapToLong(PileRule::coveredBy).toArray();
        stackTargets = new long[kinds.length];
        gapTargets = new long[kinds.length];
        for (int from = 0; from < kinds.length; from++) {
            for (int to : Bits.members(flow.targets(from))) {
                stackTargets[from] |= Bits.has(kinds[to].sources(), from) ? 1L << to : 0;
                gapTargets[from] |= Bits.has(kinds[to].gapSources(), from) ? 1L << to : 0;
            }
        }
    }

    /** The set of piles that lie under no other just now. */
    public long open(Board board) {
        long open = -1L;
        for (long left = coverable; left != 0; left &= left - 1) {
            if ((coveredBy[Bits.first(left)] & board.occupied()) != 0) {
                open &= ~Long.lowestOneBit(left);
            }
        }
        return open;
    }

    public boolean isWon(Board board) {
        return goal.isReached(board);
    }

    /** Whether a move removes two cards, rather than placing one on the other. */
    public boolean isPair(int move) {
        return Moves.namesPiles(move) && (Moves.piles(move) & ~pairing) == 0;
    }

    /** The set of cards that the pile's building rule takes next, room aside. */
    public long wants(Board board, int pile) {
        Building building = kinds[pile].building();
        if (board.size(pile) > 0) {
            return building.onto().above(board.top(pile));
        }
        long begun = building.startsSameRank() ? kinds[pile].piles() & board.occupied() : 0;
        return begun == 0 ? building.starts() : Cards.ofRank(Cards.rank(board.card(Bits.first(begun), 0)));
    }

    /** The most cards that may leave an uncovered source together. */
    public int liftable(Board board, int pile) {
        int free = board.size(pile) - kinds[pile].keeps();
        if (free <= 0 || Cards.isDown(board.top(pile))) {
            return 0;
        }
        Runs runs = kinds[pile].runs();
        return runs == null ? 1 : Runs.length(board, pile, runs.links(), free);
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
        long open = open(board);
        long givers = sources & board.occupied() & open & fromPiles;
        long takers = interested(board, givers, open & toPiles);
        long partners = mayPair(open) ? pairing & board.occupied() & open & toPiles : 0;
        for (long left = givers; left != 0; left &= left - 1) {
            listFrom(board, Bits.first(left), takers, partners, out);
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
        long takers = 0;
        for (long left = asked & among; left != 0; left &= left - 1) {
            int to = Bits.first(left);
            takers |= (wants(board, to) & offered) != 0 && hasRoom(board, to, 1) ? 1L << to : 0;
        }
        return takers;
    }

    private void listFrom(Board board, int from, long toPiles, long partners, MoveList out) {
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
            for (long left = partners & ~(1L << from); left != 0; left &= left - 1) {
                if (pairs(board, from, Bits.first(left))) {
                    out.add(Moves.of(from, Bits.first(left), 1));
                }
            }
        }
    }

    /** Judges one move between piles that exist. */
    public Ruling judge(Board board, int move) {
        return switch (Moves.kind(move)) {
            case TRANSFER -> judgeTransfer(board, move);
            case DRAW -> isWon(board) ? Ruling.GAME_WON : judgeDraw(board);
        };
    }

    private Ruling judgeTransfer(Board board, int move) {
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
        } else if (!Bits.has(open(board), from)) {
            return Ruling.SOURCE_COVERED;
        } else if (count <= liftable(board, from)) {
            return Ruling.ALLOWED;
        } else if (Cards.isDown(board.card(from, board.size(from) - count))) {
            return Ruling.FACE_DOWN;
        } else if (board.size(from) - count < kinds[from].keeps()) {
            return Ruling.MUST_STAY;
        }
        return kinds[from].runs() == null ? Ruling.ONE_AT_A_TIME : Ruling.NOT_A_RUN;
    }

    private Ruling judgeLanding(Board board, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int count = Moves.count(move);
        if (from == to) {
            return Ruling.SAME_PILE;
        } else if (!Bits.has(open(board), to)) {
            return Ruling.TARGET_COVERED;
        } else if (isPair(move)) {
            if (count != 1 || !pairs(board, from, to)) {
                return Ruling.NOT_A_PAIR;
            }
            return mayPair(open(board)) ? Ruling.ALLOWED : Ruling.PAIR_TARGET_COVERED;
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
        }
        long open = open(board);
        if (!Bits.has(open, draw.stock()) || (draw.targets() & open) == 0) {
            return Ruling.DRAW_COVERED;
        } else if (board.size(draw.stock()) > 0) {
            boolean gap = (draw.targets() & ~board.occupied()) != 0;
            return draw.needsNoGaps() && gap ? Ruling.GAP_BEFORE_DRAW : Ruling.ALLOWED;
        } else if (board.redealsUsed() >= draw.redeals()) {
            return Ruling.NO_REDEAL;
        }
        return draw.redeal().hasCards(board) ? Ruling.ALLOWED : Ruling.NOTHING_TO_DRAW;
    }

    private long routes(Board board, int from) {
        return (stackTargets[from] & board.occupied()) | (gapTargets[from] & ~board.occupied());
    }

    private boolean takes(int to, int count) {
        return count == 1 || kinds[to].runs() != null;
    }

    private boolean hasRoom(Board board, int to, int count) {
        return board.size(to) + count <= kinds[to].capacity();
    }

    private boolean pairs(Board board, int from, int to) {
        return pairs != null && liftable(board, to) > 0 && pairs.partners().allows(board.top(to), board.top(from));
    }

    private boolean mayPair(long open) {
        return pairs != null && Bits.has(open, pairs.target());
    }
}
