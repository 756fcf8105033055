package dev.cardhouse.engine.describe;

import static dev.cardhouse.engine.describe.Words.capitalised;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Building;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Ruling;
import java.util.Objects;
import java.util.Optional;

/** Says which rule refuses a move. It never names a face-down card. */
public final class Refusals {
    private final Rules rules;
    private final Board board;
    private final int move;
    private final PileRule from;
    private final PileRule to;

    private Refusals(Rules rules, Position position, int move) {
        this.rules = rules;
        this.move = move;
        board = new Board(position);
        from = rules.pile(Moves.from(move));
        to = rules.pile(Moves.to(move));
    }

    /** Why the move is refused, as a sentence; nothing if it is legal. */
    public static Optional<String> ofMove(Rules rules, Position position, int move) {
        Refusals refusals = new Refusals(rules, position, move);
        return refusals.word(rules.referee().judge(refusals.board, move));
    }

    /** Why the cards may not be picked up, as a sentence; nothing if they may. */
    public static Optional<String> ofLift(Rules rules, Position position, int pile, int count) {
        Refusals refusals = new Refusals(rules, position, Moves.of(pile, pile, count));
        return refusals.word(rules.referee().judgeLift(refusals.board, pile, count));
    }

    private Optional<String> word(Ruling ruling) {
        return ruling == Ruling.ALLOWED ? Optional.empty() : Optional.of(capitalised(sentence(ruling)));
    }

    private String sentence(Ruling ruling) {
        return switch (ruling) {
            case ALLOWED -> throw new IllegalArgumentException("The move is legal.");
            case GAME_WON -> "the game is already won.";
            case NO_DRAWING -> "this game has no stock to draw from by hand.";
            case NO_REDEAL ->
                stock() + " is empty, and " + (draw().redeals() == 0 ? "there is no redeal." : "no redeal is left.");
            case NOTHING_TO_DRAW -> stock() + " is empty, and there is nothing to turn over.";
            case GAP_BEFORE_DRAW -> "nothing is dealt while " + Words.oneOf(rules, draw().targets()) + " is empty.";
            case NOT_A_SOURCE -> notASource();
            case TOO_FEW_CARDS ->
                from.label()
                        + (size(from) == 0 ? " is empty." : " holds only " + Words.count(size(from), "card") + ".");
            case SOURCE_COVERED -> covered(from);
            case TARGET_COVERED -> covered(to);
            case FACE_DOWN -> "a face-down card cannot be moved.";
            case MUST_STAY -> "the " + Cards.name(lifted()) + " must stay at the bottom of " + from.label() + ".";
            case ONE_AT_A_TIME -> "only the top card of " + from.label() + " can be moved.";
            case NOT_A_RUN ->
                "cards move together only when they "
                        + Objects.requireNonNull(from.group().runs()).words() + ".";
            case SAME_PILE -> "the card is already on " + to.label() + ".";
            case NOT_A_PAIR -> notAPair();
            case WRONG_SOURCE -> wrongSource();
            case TAKES_NO_GROUPS -> to.label() + " takes one card at a time.";
            case FULL -> full();
            case WRONG_START -> wrongStart();
            case DOES_NOT_FIT -> doesNotFit();
            case VETOED -> rules.vetoes().objection(board, move).orElse("a rule of this game forbids that move.");
        };
    }

    private String notASource() {
        long fed = rules.forcedMoves().stream()
                .filter(forced -> forced.isRefill() && Bits.has(forced.sources(), from.index()))
                .mapToLong(forced -> forced.targets())
                .reduce(0, (one, other) -> one | other);
        if (fed != 0) {
            return "no card is taken from " + from.label() + " by hand: it refills " + Words.oneOf(rules, fed)
                    + " by itself.";
        }
        boolean stock = rules.isStock(from.index());
        return stock
                ? "cards leave " + from.label() + " only by a draw."
                : "a card on " + from.label() + " stays there.";
    }

    private String covered(PileRule pile) {
        boolean seen = size(pile) > 0 && !Cards.isDown(board.top(pile.index()));
        return (seen ? "the " + Cards.name(board.top(pile.index())) : pile.label()) + " is still covered.";
    }

    private String full() {
        int capacity = to.group().capacity();
        return to.label() + (size(to) < capacity ? " has no room for " + Moves.count(move) + " more cards" : " is full")
                + ": it holds " + (capacity == 1 ? "only one card." : "at most " + capacity + ".");
    }

    private String notAPair() {
        if (Moves.count(move) > 1) {
            return "only single cards pair.";
        } else if (rules.referee().liftable(board, to.index()) == 0) {
            return to.label() + " has no card to pair with.";
        }
        String rule =
                "two cards pair only when they " + rules.pairs().orElseThrow().words();
        int card = board.top(from.index());
        return rule
                + Words.anyOf(rules.pairs().orElseThrow().partners().above(card))
                        .map(partner -> ": the " + Cards.name(card) + " needs " + partner + ".")
                        .orElse(".");
    }

    private String wrongSource() {
        Group group = to.group();
        if ((group.sources() | group.gapSources()) == 0) {
            return "no card may be put on " + to.label() + ".";
        }
        boolean gapsDiffer = size(to) == 0 && group.gapSources() != group.sources();
        boolean sibling = Bits.has(group.piles(), from.index());
        return (gapsDiffer ? "while it is empty, " : "") + to.label() + " takes no card from "
                + (sibling ? "another " + group.name() + " pile" : Words.one(from.group())) + ".";
    }

    private String wrongStart() {
        Building building = to.group().building();
        String words = building.startWords();
        if (words.isEmpty()) {
            return "no card may be put on " + to.label() + " once it is empty.";
        } else if (building.startsSameRank()) {
            return to.label() + " starts only with " + wanted().orElse(words) + ".";
        }
        boolean alwaysSo = building.onto().equals(CardRelation.always(building.starts()));
        return to.label() + (alwaysSo ? " takes only " : " starts only with ") + words + ".";
    }

    private String doesNotFit() {
        String rule = to.group().building().words();
        int top = board.top(to.index());
        if (rule.isEmpty()) {
            return to.label() + " takes a card only when it is empty.";
        } else if (Cards.isDown(top)) {
            return "nothing goes on a face-down card.";
        } else if (!to.group().building().onto().isOrdered()) {
            return to.label() + " " + rule + ".";
        } else if (rules.referee().wants(board, to.index()) == 0) {
            return to.label() + " " + rule + ": nothing goes on the " + Cards.name(top) + ".";
        }
        return to.label() + " " + rule
                + wanted().map(cards -> ": it needs " + cards + ".").orElse(".");
    }

    private Optional<String> wanted() {
        return Words.anyOf(rules.referee().wants(board, to.index()));
    }

    private int lifted() {
        return board.card(from.index(), size(from) - Moves.count(move));
    }

    private int size(PileRule pile) {
        return board.size(pile.index());
    }

    private DrawRule draw() {
        return rules.draw().orElseThrow();
    }

    private String stock() {
        return rules.pile(draw().stock()).label();
    }
}
