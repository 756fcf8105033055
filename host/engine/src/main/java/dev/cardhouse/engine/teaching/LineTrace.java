package dev.cardhouse.engine.teaching;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a line of moves does to each card, as far as the player can foresee it: up to the first card that is turned up.
 * It is played on the veiled position, so nothing here can depend on a face-down card.
 */
final class LineTrace {
    /**
     * Cards that go from one pile to another.
     *
     * @param move the index in the line of the move that caused it
     * @param card the lowest of them, which is face down if it could not be seen beforehand
     * @param origin where that card lay before the line, which tells twins apart
     * @param fromBottom whether the card came from under the others of its pile
     */
    record Event(int move, Step step, int card, Origin origin, boolean fromBottom) {
        boolean is(Step.Kind kind) {
            return step.kind() == kind;
        }

        int from() {
            return step.from();
        }

        int to() {
            return step.to();
        }

        boolean turnsUp() {
            return Cards.isDown(card);
        }
    }

    /** A place in a pile, from the bottom. */
    record Origin(int pile, int index) {}

    private final Rules rules;
    private final int[] line;
    private final List<List<Origin>> piles = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<Position> positions = new ArrayList<>();
    private boolean wins;

    LineTrace(Rules rules, Position position, int[] line) {
        this.rules = rules;
        this.line = line;
        positions.add(position.veiled());
        for (int pile = 0; pile < position.pileCount(); pile++) {
            piles.add(new ArrayList<>());
            for (int index = 0; index < position.size(pile); index++) {
                piles.get(pile).add(new Origin(pile, index));
            }
        }
        for (int move : line) {
            Board board = new Board(before(moves()));
            if (!rules.tryToPlay(board, move)) {
                return;
            }
            positions.add(board.position());
            boolean won = rules.referee().isWon(board);
            boolean fromBottom = Moves.kind(move) == Moves.Kind.FROM_BOTTOM;
            for (Step step : board.unwindTo(0)) {
                if (!follow(step, fromBottom || step.kind() == Step.Kind.DISCARD)) {
                    return;
                }
                fromBottom = false;
            }
            wins = won;
        }
    }

    /** How many moves can be foreseen. */
    int moves() {
        return positions.size() - 1;
    }

    int move(int index) {
        return line[index];
    }

    /** The table before a move, or after the last if given {@link #moves}. */
    Position before(int move) {
        return positions.get(move);
    }

    List<Event> events() {
        return events;
    }

    boolean wins() {
        return wins;
    }

    /** Whether fewer cards stand in the way of a win after this move than ever before in the line. */
    boolean nearsGoal(int move) {
        return cardsLeft(move + 1) < Math.min(cardsLeft(move), cardsLeft(0));
    }

    private int cardsLeft(int move) {
        return rules.goal().cardsLeft(new Board(before(move)));
    }

    boolean movesFirstCardAgain(Event event) {
        return event.origin().equals(events.get(0).origin());
    }

    /** The events of those later moves that cannot be made when the line is played without its first move. */
    List<Event> enabledByFirstMove() {
        Set<Integer> enabled = new HashSet<>();
        Position without = before(0);
        for (int index = 1; index < moves(); index++) {
            OptionalInt same = sameMove(without, index);
            if (same.isPresent()) {
                without = rules.after(without, same.getAsInt());
            } else {
                enabled.add(index);
            }
        }
        return events.stream().filter(event -> enabled.contains(event.move())).toList();
    }

    /** A legal move on another table that does what a move of the line does, whichever piles hold its cards there. */
    private OptionalInt sameMove(Position other, int index) {
        List<Long> wanted = effect(before(index), line[index]);
        return Arrays.stream(rules.legalMoves(other))
                .filter(move -> effect(other, move).equals(wanted))
                .findFirst();
    }

    /** What tells one move from another to a player: the card, the kind of pile it goes to, and the card it lands on. */
    private List<Long> effect(Position position, int move) {
        if (!Moves.namesPiles(move)) {
            return List.of();
        }
        int from = Moves.from(move);
        int to = Moves.to(move);
        int card = position.card(from, Moves.index(move, position.size(from)));
        if (rules.referee().isPair(move)) {
            // A pair is the same whichever of its cards is moved.
            return List.of(
                    1L << card | 1L << Narration.pairedCards(position, move).get(1));
        }
        // Only their piles tell twins apart. The card underneath matters only where it decides what fits.
        long source = rules.pack().copies(card) > 1 ? from : -1;
        boolean landsOnCard = position.size(to) > 0
                && rules.pile(to).kind().building().onto().isOrdered()
                && !Bits.has(rules.goal().foundations(), to);
        return List.of((long) card, source, rules.pile(to).kind().piles(), landsOnCard ? position.top(to) : -1L);
    }

    /** Notes a step, and tells whether what comes after it can still be foreseen. */
    private boolean follow(Step step, boolean fromBottom) {
        if (step.kind() == Step.Kind.REDEAL || step.kind() == Step.Kind.GATHER) {
            return false;
        }
        List<Origin> source = piles.get(step.from());
        int lowest = fromBottom ? 0 : source.size() - step.count();
        List<Origin> moved = source.subList(lowest, lowest + step.count());
        if (moved.isEmpty()) {
            return true;
        }
        Origin origin = moved.get(0);
        Event event = new Event(moves() - 1, step, before(0).card(origin.pile, origin.index), origin, fromBottom);
        events.add(event);
        if (step.from() != step.to()) {
            piles.get(step.to()).addAll(moved);
            moved.clear();
        }
        return !event.turnsUp();
    }
}
