package dev.cardhouse.app.window.motion;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * A position that the table passes through, and when the cards set off for it. Times are milliseconds at normal speed,
 * from the start of the turn.
 */
public record Beat(Position position, long start, long length) {
    private static final long FLIGHT = 230;
    private static final long FLIP = 170;
    private static final long TOGETHER = 55;

    // A pause before a forced move, so that it reads as a consequence and not as part of the gesture.
    private static final long BREATH = 50;

    // Longer turns are hurried, so that finishing a game is a flourish and not a wait.
    private static final int UNHURRIED_STEPS = 4;
    private static final long QUICKEST = 45;

    /** Straight to a position. */
    public static List<Beat> to(Position position) {
        return List.of(new Beat(position, 0, FLIGHT));
    }

    /** A turn's steps, one after another. */
    public static List<Beat> forward(List<Step> steps) {
        List<Beat> beats = new ArrayList<>();
        long start = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            start += i == 0 ? 0 : wait(steps.get(i - 1).kind(), step.kind(), steps.size());
            beats.add(new Beat(step.after(), start, step.kind() == Step.Kind.TURN_UP ? FLIP : FLIGHT));
        }
        return beats;
    }

    /** A turn's steps taken back, last first and briskly. */
    public static List<Beat> backward(List<Step> steps, Position before) {
        List<Beat> beats = new ArrayList<>();
        long apart = Math.min(FLIGHT / 2, 2 * FLIGHT / steps.size());
        for (int i = steps.size() - 2; i >= -1; i--) {
            beats.add(new Beat(i < 0 ? before : steps.get(i).after(), beats.size() * apart, FLIGHT));
        }
        return beats;
    }

    private static long wait(Step.Kind last, Step.Kind next, int steps) {
        if (last == next && (next == Step.Kind.DRAW || next == Step.Kind.PAIR)) {
            return TOGETHER;
        } else if (next == Step.Kind.TURN_UP) {
            return FLIGHT / 3;
        } else if (next == Step.Kind.REFILL || next == Step.Kind.CLEAR) {
            return FLIGHT + BREATH;
        }
        return Math.max(QUICKEST, FLIGHT * 3 / 4 * UNHURRIED_STEPS / Math.max(UNHURRIED_STEPS, steps / 2 + 2));
    }
}
