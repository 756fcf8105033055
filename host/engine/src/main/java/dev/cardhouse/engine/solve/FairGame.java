package dev.cardhouse.engine.solve;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Status;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/**
 * A game played by hints alone, which never see a face-down card.
 *
 * @param finished false if it was stopped while there was still a hint to follow
 * @param states how many positions the hints looked at
 */
record FairGame(boolean won, boolean finished, Position end, int moves, long states) {
    /** Follows the first hint until there is none, or there is a reason to stop. */
    static FairGame play(Hints hints, Position start, BooleanSupplier stop) {
        Rules rules = hints.rules();
        long statesBefore = hints.states();
        Position position = start;
        int moves = 0;
        OptionalInt hint = hints.next(position);
        for (; hint.isPresent() && !stop.getAsBoolean(); hint = hints.next(position)) {
            if (!rules.isLegal(position, hint.getAsInt())) {
                throw new IllegalStateException("A hint breaks the rules of " + rules + ": " + position);
            }
            position = rules.after(position, hint.getAsInt());
            moves++;
        }
        boolean won = rules.status(position) == Status.WON;
        return new FairGame(won, hint.isEmpty(), position, moves, hints.states() - statesBefore);
    }
}
