package dev.cardhouse.app.window.motion;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * A position that the table passes through, and when the cards set off for it. Times are milliseconds at normal speed,
 * from the start of the turn.
 */
public record Keyframe(Position position, long start, long length) {
    private static final long FLIGHT = 230;
    private static final long FLIP = 170;
    private static final long TOGETHER = 55;

    // Fifty piles may close up behind one card.
    private static final long RIPPLE = 6;

    // A pause before a forced move, so that it reads as a consequence and not as part of the gesture.
    private static final long BEFORE_FORCED = 50;

    // Longer turns are hurried, so that finishing a game is a flourish and not a wait.
    private static final int UNHURRIED_STEPS = 4;
    private static final long QUICKEST = 45;

    /** Straight to a position. */
    public static List<Keyframe> to(Position position) {
        return List.of(new Keyframe(position, 0, FLIGHT));
    }

    /** A turn's steps, one after another. */
    public static List<Keyframe> forward(List<Step> steps) {
        List<Keyframe> keyframes = new ArrayList<>();
        long start = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            start += i == 0 ? 0 : wait(steps.get(i - 1).kind(), step.kind(), steps.size());
            keyframes.add(new Keyframe(step.after(), start, step.kind() == Step.Kind.TURN_UP ? FLIP : FLIGHT));
        }
        return keyframes;
    }

    /** A turn's steps taken back, last first and briskly. */
    public static List<Keyframe> backward(List<Step> steps, Position before) {
        List<Keyframe> keyframes = new ArrayList<>();
        long apart = Math.min(FLIGHT / 2, 2 * FLIGHT / steps.size());
        for (int i = steps.size() - 2; i >= -1; i--) {
            keyframes.add(new Keyframe(i < 0 ? before : steps.get(i).after(), keyframes.size() * apart, FLIGHT));
        }
        return keyframes;
    }

    private static long wait(Step.Kind last, Step.Kind next, int steps) {
        if (last == next && next == Step.Kind.SLIDE) {
            return RIPPLE;
        } else if (last == next && (next == Step.Kind.DRAW || next == Step.Kind.PAIR)) {
            return TOGETHER;
        } else if (next == Step.Kind.TURN_UP) {
            return FLIGHT / 3;
        } else if (next == Step.Kind.REFILL || next == Step.Kind.CLEAR) {
            return FLIGHT + BEFORE_FORCED;
        }
        return Math.max(QUICKEST, FLIGHT * 3 / 4 * UNHURRIED_STEPS / Math.max(UNHURRIED_STEPS, steps / 2 + 2));
    }
}
