package dev.cardhouse.engine.rules;

import dev.cardhouse.api.GameInfo;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One game under one choice of options. The window, the solver and the test kit all ask this. Immutable. */
public final class Rules {
    private final GameInfo info;
    private final Map<String, String> options;
    private final Pack pack;
    private final List<PileRule> piles;
    private final List<List<Double>> outlines;
    private final Map<String, Integer> weights;
    private final Joins joins;
    private final Referee referee;
    private final ForcedMove[] forced;
    private final long turnsUp;

    /** The rules that join piles. */
    public record Joins(
            @Nullable DrawRule draw, @Nullable PairRule pairs, List<ForcedMove> forced, Vetoes vetoes, Goal goal) {}

    /** Takes parts that the compiler has checked. */
    public Rules(
            GameInfo info,
            Map<String, String> options,
            Pack pack,
            List<PileRule> piles,
            Joins joins,
            List<List<Double>> outlines,
            Map<String, Integer> weights) {
        this.info = info;
        this.options = options;
        this.pack = pack;
        this.piles = piles;
        this.joins = joins;
        this.outlines = outlines;
        this.weights = weights;
        referee = new Referee(piles, joins.draw(), joins.pairs(), joins.goal(), joins.vetoes());
        forced = joins.forced().toArray(new ForcedMove[0]);
        long hiding = 0;
        for (PileRule pile : piles) {
            hiding |= pile.dealtDown() > 0 ? pile.group().piles() : 0;
        }
        turnsUp = hiding & referee.sources();
    }

    public GameInfo info() {
        return info;
    }

    /** Every option's value, in the order that the game lists them. */
    public Map<String, String> options() {
        return options;
    }

    /** The options as a record spells them: {@code discards=3 reserve=13}. Empty if the game has none. */
    public String optionText() {
        StringJoiner text = new StringJoiner(" ");
        options.forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }

    public Pack pack() {
        return pack;
    }

    public List<PileRule> piles() {
        return piles;
    }

    public PileRule pile(int index) {
        return piles.get(index);
    }

    public Optional<PileRule> pile(String name) {
        return piles.stream().filter(pile -> pile.name().equals(name)).findFirst();
    }

    /** The groups that hold any of a set of piles, in order. */
    public List<Group> groups(long among) {
        return piles.stream()
                .filter(pile -> pile.index() == Bits.first(pile.group().piles() & among))
                .map(PileRule::group)
                .toList();
    }

    public List<Group> groups() {
        return groups(-1L);
    }

    public Optional<DrawRule> draw() {
        return Optional.ofNullable(joins.draw());
    }

    /** Whether the player draws from this pile. */
    public boolean isStock(int pile) {
        return draw().filter(rule -> rule.stock() == pile).isPresent();
    }

    public Optional<PairRule> pairs() {
        return Optional.ofNullable(joins.pairs());
    }

    /** In order of priority. */
    public List<ForcedMove> forcedMoves() {
        return joins.forced();
    }

    public Vetoes vetoes() {
        return joins.vetoes();
    }

    public Goal goal() {
        return joins.goal();
    }

    /** Lines to draw on the table, each as {@code x1, y1, x2, y2, …} in card units. */
    public List<List<Double>> outlines() {
        return outlines;
    }

    /** What the game has learned for the solver, which is often nothing. No rule depends on it. */
    public Map<String, Integer> weights() {
        return weights;
    }

    /** Whether any card is dealt face down. */
    public boolean hidesCards() {
        return piles.stream().anyMatch(pile -> pile.dealtDown() > 0);
    }

    public Referee referee() {
        return referee;
    }

    /** The set of piles whose face-down top card turns up by itself. */
    public long turnsUp() {
        return turnsUp;
    }

    /** The opening of a numbered deal, after any moves that it forces. */
    public Position deal(long number) {
        return settled(Dealer.deal(pack, number, piles));
    }

    /** The position once every forced move that is due has been made. */
    public Position settled(Position position) {
        Board board = new Board(position);
        settle(board);
        return board.position();
    }

    public int[] legalMoves(Position position) {
        MoveList moves = new MoveList();
        referee.legalMoves(new Board(position), moves);
        return moves.toArray();
    }

    public boolean isLegal(Position position, int move) {
        return referee.judge(new Board(position), move) == Ruling.ALLOWED;
    }

    public Status status(Position position) {
        if (referee.isWon(new Board(position))) {
            return Status.WON;
        }
        return legalMoves(position).length == 0 ? Status.LOST : Status.PLAYING;
    }

    /** The position after a legal move and all that it forces. */
    public Position after(Position position, int move) {
        Board board = new Board(position);
        play(board, move);
        return board.position();
    }

    /** Makes a move that is known to be legal, and all that it forces. */
    public void play(Board board, int move) {
        DrawRule draw = joins.draw();
        PairRule pairs = joins.pairs();
        if (draw != null && move == Moves.DRAW) {
            drawOrRedeal(board, draw);
        } else if (pairs != null && referee.isPair(move)) {
            // Lowest pile first, so that both ways of naming a pair reach one position.
            board.shift(Step.Kind.PAIR, Math.min(Moves.from(move), Moves.to(move)), pairs.target(), 1);
            board.shift(Step.Kind.PAIR, Math.max(Moves.from(move), Moves.to(move)), pairs.target(), 1);
        } else {
            board.shift(Step.Kind.PLACE, Moves.from(move), Moves.to(move), Moves.count(move));
        }
        settle(board);
    }

    private static void drawOrRedeal(Board board, DrawRule draw) {
        if (board.size(draw.stock()) == 0) {
            board.redeal(Bits.first(draw.targets()), draw.stock(), draw.limitsRedeals());
            return;
        }
        for (int round = 0; round < draw.cards(); round++) {
            for (long left = draw.targets(); left != 0 && board.size(draw.stock()) > 0; left &= left - 1) {
                board.dealUp(Step.Kind.DRAW, draw.stock(), Bits.first(left));
            }
        }
    }

    // This ends because the compiler rejects forced moves that could carry a card round in a circle.
    private void settle(Board board) {
        do {
            turnUpTops(board);
        } while (forceOne(board));
    }

    private void turnUpTops(Board board) {
        if (turnsUp == 0) {
            return;
        }
        for (long left = turnsUp & board.occupied() & ~referee.covered(board); left != 0; left &= left - 1) {
            int pile = Bits.first(left);
            if (Cards.isDown(board.top(pile))) {
                board.dealUp(Step.Kind.TURN_UP, pile, pile);
            }
        }
    }

    private boolean forceOne(Board board) {
        for (ForcedMove move : forced) {
            if (move.apply(board)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return (info.id() + " " + optionText()).strip();
    }
}
