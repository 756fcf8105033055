package dev.cardhouse.engine.teaching;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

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
     * @param onto the origin of the card that they land on; one with the index -1 for an empty pile
     * @param pulled whether the card came from under the others of its pile
     */
    record Event(int move, Step step, int card, Origin origin, Origin onto, boolean pulled) {
        boolean turnsUp() {
            return Cards.isDown(card);
        }
    }

    /** A place in a pile, from the bottom. */
    record Origin(int pile, int index) {}

    private final List<List<Origin>> piles = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<Position> before = new ArrayList<>();
    private final Position start;
    private boolean wins;

    LineTrace(Rules rules, Position position, int[] line) {
        start = position.veiled();
        for (int pile = 0; pile < start.pileCount(); pile++) {
            piles.add(new ArrayList<>());
            for (int index = 0; index < start.size(pile); index++) {
                piles.get(pile).add(new Origin(pile, index));
            }
        }
        Position reached = start;
        for (int move : line) {
            Board board = new Board(reached);
            if (!rules.tryToPlay(board, move)) {
                return;
            }
            before.add(reached);
            reached = board.position();
            boolean won = rules.referee().isWon(board);
            boolean pulled = Moves.kind(move) == Moves.Kind.FROM_BOTTOM;
            for (Step step : board.unwindTo(0)) {
                if (!follow(step, pulled || step.kind() == Step.Kind.DISCARD)) {
                    return;
                }
                pulled = false;
            }
            wins = won;
        }
    }

    /** The table before each move that can be foreseen. */
    List<Position> before() {
        return before;
    }

    List<Event> events() {
        return events;
    }

    boolean wins() {
        return wins;
    }

    /** Notes a step, and tells whether what comes after it can still be foreseen. */
    private boolean follow(Step step, boolean pulled) {
        if (step.kind() == Step.Kind.REDEAL || step.kind() == Step.Kind.GATHER) {
            return false;
        }
        List<Origin> source = piles.get(step.from());
        List<Origin> target = piles.get(step.to());
        int lowest = pulled ? 0 : source.size() - step.count();
        List<Origin> moved = source.subList(lowest, lowest + step.count());
        if (moved.isEmpty()) {
            return true;
        }
        Origin origin = moved.get(0);
        Origin onto = target.isEmpty() ? new Origin(step.to(), -1) : target.get(target.size() - 1);
        Event event = new Event(before.size() - 1, step, start.card(origin.pile, origin.index), origin, onto, pulled);
        events.add(event);
        if (step.from() != step.to()) {
            target.addAll(moved);
            moved.clear();
        }
        return !event.turnsUp();
    }
}
