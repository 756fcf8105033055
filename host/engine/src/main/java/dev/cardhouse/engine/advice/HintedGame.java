package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import dev.cardhouse.engine.solve.Deadline;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * A game played by hints alone, which never see a face-down card.
 *
 * @param finished false if it was stopped while there was still a hint to follow
 * @param states how many positions the hints looked at
 */
public record HintedGame(boolean won, boolean finished, Position end, int moves, long states) {
    /** Follows the first hint until there is none, or the time is up. */
    public static HintedGame play(Hints hints, Position start, Duration time) {
        Deadline deadline = Deadline.after(time);
        Rules rules = hints.rules();
        long statesBefore = hints.states();
        Position position = start;
        int moves = 0;
        for (OptionalInt hint = hints.next(position, deadline);
                hint.isPresent() && !deadline.getAsBoolean();
                hint = hints.next(position, deadline)) {
            if (!rules.isLegal(position, hint.getAsInt())) {
                throw new IllegalStateException("A hint breaks the rules of " + rules + ": " + position);
            }
            position = rules.after(position, hint.getAsInt());
            moves++;
        }
        boolean won = rules.status(position) == Status.WON;
        return new HintedGame(won, won || !deadline.getAsBoolean(), position, moves, hints.states() - statesBefore);
    }
}
