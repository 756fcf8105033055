package dev.cardhouse.engine.solve.moves;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.PairRule;
import dev.cardhouse.engine.mechanics.Ruling;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.rules.Referee;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.FoundationCache;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import dev.cardhouse.engine.solve.analysis.SafeDiscards;
import dev.cardhouse.engine.solve.analysis.SafeMoveProof;
import dev.cardhouse.engine.weights.Role;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The edges of the search. An edge is a legal move, or some draws and then a move of the card they show, or a run moved
 * card by card, or a move after parking or a swap, or a draw after filling gaps; the safe moves that it opens up are part of
 * it. For one thread.
 */
public final class Successors {
    /** Receives each edge while the board stands at its end. */
    public interface Visitor {
        void visit(int edge, long touched, int moves, FoundationCache.State foundations);
    }

    private final GameAnalysis analysis;
    private final Referee referee;
    private final Board board;
    private final Horizon horizon;
    private final MoveRecorder recorder;
    private final SupermoveGenerator supermoves;
    private final @Nullable ParkingGenerator parking;
    private final @Nullable SwapGenerator swaps;
    private final @Nullable GapFiller gapFiller;
    private final @Nullable SafeDiscards safeDiscards;
    private final @Nullable DrawRule talon;
    private final FoundationCache foundations;
    private final MoveList moves = new MoveList();
    private boolean plainOnly;

    public Successors(GameAnalysis analysis, Board board, Horizon horizon, boolean countsWaits) {
        this.analysis = analysis;
        this.board = board;
        this.horizon = horizon;
        referee = analysis.rules.referee();
        recorder = new MoveRecorder(analysis.rules, board);
        supermoves = new SupermoveGenerator(analysis, recorder);
        parking = analysis.lateParking == null ? null : new ParkingGenerator(analysis, analysis.lateParking, recorder);
        talon = analysis.talon == null || horizon.hides(analysis.talon.stock()) ? null : analysis.talon;
        foundations = new FoundationCache(analysis, board, countsWaits);
        boolean seesAll = horizon == Horizon.NONE;
        swaps = seesAll && analysis.pooling != 0 ? new SwapGenerator(analysis, recorder) : null;
        safeDiscards = seesAll ? analysis.safeDiscards : null;
        DrawRule draw = analysis.rules.tableRules().draw();
        gapFiller =
                draw != null && (seesAll ? draw.needsNoGaps() || draw.mustFill() != 0 : analysis.gapBlockedDraw != null)
                        ? new GapFiller(referee, draw, recorder, horizon)
                        : null;
    }

    /** Leaves out the moves that seldom help. They may be needed, so a search without them cannot prove a loss. */
    public void keepToPlainMoves() {
        plainOnly = true;
    }

    /** The piles in which its edges do not depend on which of two like cards a run lies on. */
    public long pooling() {
        return swaps == null ? 0 : analysis.pooling;
    }

    public boolean drawsLate() {
        return talon != null;
    }

    public FoundationCache.State foundations() {
        return foundations.now();
    }

    /** Visits every edge from the board but the far ones, and leaves it as it was. */
    public void forEach(Visitor visitor) {
        int base = board.mark();
        FoundationCache.State before = foundations.now();
        long targets = analysis.distinctTargets(board) & ~(parking == null ? 0 : parking.cells());
        long waiting = analysis.likeCards == null || horizon != Horizon.NONE ? 0 : analysis.likeCards.waiting(board);
        referee.legalMoves(board, ~(settled(before) | waiting), targets, moves);

        int singles = moves.size();
        supermoves.list(moves);
        if (parking != null) {
            parking.list(targets, true, moves);
        }
        if (swaps != null) {
            swaps.list(targets, moves);
        }
        if (gapFiller != null && gapFiller.isNeeded()) {
            moves.add(Edges.FILL_AND_DRAW);
        }
        for (int i = 0; i < moves.size(); i++) {
            if (i >= singles || (isWorthTrying(moves.get(i)) && !(plainOnly && isSideways(moves.get(i), before)))) {
                follow(moves.get(i), base, before, visitor);
            }
        }
        if (talon != null) {
            drawThrough(talon, base, before, targets, visitor);
        }
    }

    /** The foundations that there is no point in taking a card back from. */
    private long settled(FoundationCache.State state) {
        long piles = 0;
        for (long left = foundations.piles & board.occupied(); left != 0; left &= left - 1) {
            piles |= Bits.has(state.settled(), board.top(Bits.first(left))) ? Long.lowestOneBit(left) : 0;
        }
        return piles;
    }

    /** Whether there are edges that park several cards or fill a gap. Those are many, so they are listed apart. */
    public boolean hasFarEdges() {
        return parking != null && parking.hasRoom();
    }

    public void forEachFar(Visitor visitor) {
        moves.truncate(0);
        if (parking != null) {
            parking.list(analysis.distinctTargets(board), false, moves);
        }
        FoundationCache.State before = foundations.now();
        for (int i = 0; i < moves.size(); i++) {
            follow(moves.get(i), board.mark(), before, visitor);
        }
    }

    /** Goes once round the stock. Going further would show the same cards again, with no more redeals in hand. */
    private void drawThrough(DrawRule draw, int base, FoundationCache.State before, long targets, Visitor visitor) {
        int undrawn = board.size(draw.stock());
        boolean redealt = false;
        int waste = Bits.first(draw.targets());
        long playable = playableFrom(waste, targets);
        for (int draws = 1; referee.judge(board, Moves.DRAW) == Ruling.ALLOWED; draws++) {
            if (board.size(draw.stock()) == 0) {
                if (redealt) {
                    break;
                }
                redealt = true;
            }
            analysis.rules.play(board, Moves.DRAW);
            if (redealt && board.size(draw.stock()) == undrawn) {
                break;
            }
            if (board.size(waste) == 0 || !Bits.has(playable, board.top(waste))) {
                continue;
            }
            int safe = horizon == Horizon.NONE ? safeMove(before, draw.targets()) : SafeMoveProof.NONE;
            if (safe != SafeMoveProof.NONE) {
                // Whatever lies further on can be reached after this, and no worse.
                follow(Edges.drawn(draws, safe), base, before, visitor);
                break;
            }
            referee.legalMoves(board, draw.targets(), targets, moves);
            for (int i = 0; i < moves.size(); i++) {
                if (Moves.namesPiles(moves.get(i))) {
                    follow(Edges.drawn(draws, moves.get(i)), base, before, visitor);
                }
            }
        }
        board.undoTo(base);
    }

    /** The set of cards that are worth asking the referee about, should the waste show them. */
    private long playableFrom(int waste, long targets) {
        long cards = 0;
        for (long left = analysis.rules.flow().targets(waste) & targets; left != 0; left &= left - 1) {
            cards |= referee.fitting(board, Bits.first(left));
        }
        PairRule pairs = analysis.rules.tableRules().pairs();
        if (pairs == null) {
            return cards;
        } else if (Bits.has(pairs.withSecond(), waste)) {
            return Cards.ALL;
        }
        for (long left = pairs.among() & board.occupied() & referee.open(board); left != 0; left &= left - 1) {
            cards |= pairs.partners().above(board.top(Bits.first(left)));
        }
        return cards;
    }

    private void follow(int edge, int base, FoundationCache.State before, Visitor visitor) {
        int mark = board.mark();
        recorder.line.truncate(0);
        if (playLast(edge)) {
            FoundationCache.State after = playSafeMoves(before, board.touchedSince(mark));
            visitor.visit(edge, board.touchedSince(base), recorder.line.size(), after);
        }
        board.undoTo(mark);
    }

    /** Plays an edge that was visited from this position, and returns how many moves it took, draws before it aside. */
    public int play(int edge) {
        recorder.line.truncate(0);
        record(edge);
        return recorder.line.size() - Edges.drawsBefore(edge);
    }

    /** Whether a stricter form of the rules allows every move of an edge that was visited from this position. */
    public boolean isAllowed(int edge, Rules stricter) {
        int mark = board.mark();
        play(edge);
        board.undoTo(mark);
        boolean allowed = true;
        for (int i = 0; allowed && i < recorder.line.size(); i++) {
            allowed = stricter.tryToPlay(board, recorder.line.get(i));
        }
        board.undoTo(mark);
        return allowed;
    }

    /** Plays edges one after another, and returns their moves. */
    public int[] movesOf(int[] edges) {
        recorder.line.truncate(0);
        Arrays.stream(edges).forEach(this::record);
        return recorder.line.toArray();
    }

    private void record(int edge) {
        for (int draws = Edges.drawsBefore(edge); draws > 0; draws--) {
            recorder.play(Moves.DRAW);
        }
        int mark = board.mark();
        playLast(edge);
        playSafeMoves(foundations.now(), board.touchedSince(mark));
    }

    private boolean playLast(int edge) {
        if (gapFiller != null && edge == Edges.FILL_AND_DRAW) {
            return gapFiller.play();
        } else if (swaps != null && Edges.isRun(edge) && Edges.exit(edge) >= 0) {
            return swaps.play(edge);
        } else if (Edges.isRun(edge)) {
            return supermoves.play(Edges.move(edge));
        } else if (parking != null && Edges.isParked(edge)) {
            return parking.play(edge);
        }
        recorder.play(Edges.move(edge));
        return true;
    }

    /**
     * Plays safe moves until none is left. Unless the foundations changed, only the touched piles can offer a new one.
     */
    private FoundationCache.State playSafeMoves(FoundationCache.State before, long touched) {
        boolean foundationsChanged = (touched & foundations.piles) != 0;
        FoundationCache.State state = foundationsChanged ? foundations.now() : before;
        for (long among = foundationsChanged || safeDiscards != null ? -1L : touched; ; among = -1L) {
            int move = safeMove(state, among);
            if (move == SafeMoveProof.NONE || horizon.isCrossed(board)) {
                break;
            }
            recorder.play(move);
            state = foundations.now();
        }
        return state;
    }

    private int safeMove(FoundationCache.State state, long among) {
        if (analysis.safeMoveProof != null) {
            return analysis.safeMoveProof.next(board, state.spare(), among);
        }
        return safeDiscards == null ? SafeMoveProof.NONE : safeDiscards.next(board, among);
    }

    private boolean isWorthTrying(int move) {
        return switch (Moves.kind(move)) {
            case TRANSFER -> isUsefulTransfer(move);
            case FROM_BOTTOM -> true;
            case DRAW -> talon == null;
        };
    }

    private boolean isUsefulTransfer(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int staying = board.size(from) - Moves.count(move);
        if (referee.isPair(move)) {
            // A veto may allow a pair one way round only.
            return from <= to || !analysis.rules.vetoes().isEmpty();
        } else if (board.size(to) == 0) {
            return staying > 0 || !Bits.has(analysis.alike(board)[from], to);
        }
        long swapping = analysis.pooling;
        return staying == 0 || !Bits.has(swapping, from) || !Bits.has(swapping, to) || !isIdleSwap(from, staying);
    }

    /** Whether a move takes a card back from a foundation, or parts a card from a base that no foundation wants yet. */
    private boolean isSideways(int move, FoundationCache.State state) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int staying = board.size(from) - Moves.count(move);
        if (Moves.kind(move) != Moves.Kind.TRANSFER || analysis.roles[to] == Role.DONE) {
            return false;
        } else if (analysis.roles[from] == Role.DONE) {
            return true;
        } else if (staying == 0 || !analysis.roles[from].builds() || !analysis.roles[to].builds()) {
            return false;
        }
        int base = board.card(from, staying - 1);
        int card = board.card(from, staying);
        PileKind kind = analysis.rules.pile(from).kind();
        Runs runs = kind.runs();
        CardRelation onto = kind.building().onto();
        boolean settled = runs == null ? !onto.allows(card, base) : runs.links().allows(base, card);
        return settled && onto.allows(base, card) && !Bits.has(state.wanted(), base);
    }

    private boolean isIdleSwap(int from, int staying) {
        int base = board.card(from, staying - 1);
        if (!analysis.rules.pile(from).kind().building().onto().allows(base, board.card(from, staying))) {
            return false;
        } else if (swaps != null) {
            return true;
        }
        for (long left = analysis.rules.flow().targets(from) & ~analysis.pooling; left != 0; left &= left - 1) {
            if (Bits.has(referee.wants(board, Bits.first(left)), base)) {
                return false;
            }
        }
        return true;
    }
}
