package dev.cardhouse.app.window.motion;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A position that the table passes through, and when the cards set off for it. Times are milliseconds at normal speed,
 * from the start of the turn.
 */
public record Keyframe(Position position, long start, long length) {
    private static final long FLIGHT = 230;
    private static final long FLIP = 170;
    private static final long REDEAL = 520;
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
    public static List<Keyframe> forward(Position before, List<Step> steps) {
        List<Keyframe> keyframes = new ArrayList<>();
        long start = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            start += i == 0 ? 0 : wait(steps.get(i - 1).kind(), step.kind(), steps.size());
            if (step.kind() == Step.Kind.GATHER) {
                keyframes.addAll(gathering(i == 0 ? before : steps.get(i - 1).after(), step, start));
                start = keyframes.get(keyframes.size() - 1).start();
                continue;
            }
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

    /** The piles that a redeal changes fly to the stock face down, and come back from it one after another. */
    private static List<Keyframe> gathering(Position before, Step step, long start) {
        Position after = step.after();
        int[] dealt = IntStream.range(0, after.pileCount())
                .filter(pile -> pile != step.to() && after.size(pile) > 0)
                .filter(pile -> !Arrays.equals(before.cards(pile), after.cards(pile)))
                .toArray();
        List<Keyframe> keyframes = new ArrayList<>();
        for (int done = 0; done <= dealt.length; done++) {
            long wait = done == 0 ? 0 : FLIGHT + BEFORE_FORCED + REDEAL * (done - 1) / dealt.length;
            Position table = done == dealt.length
                    ? after
                    : inStock(after, step.to(), Arrays.copyOfRange(dealt, done, dealt.length));
            keyframes.add(new Keyframe(table, start + wait, FLIGHT));
        }
        return keyframes;
    }

    /** The table with the cards of some piles face down in the stock, those of the first pile on top. */
    private static Position inStock(Position table, int stock, int[] waiting) {
        List<int[]> piles = new ArrayList<>();
        IntStream.range(0, table.pileCount()).forEach(pile -> piles.add(table.cards(pile)));
        IntStream pack = IntStream.of(table.cards(stock));
        for (int i = waiting.length - 1; i >= 0; i--) {
            pack = IntStream.concat(pack, IntStream.of(piles.set(waiting[i], new int[0])));
        }
        piles.set(stock, pack.map(card -> card | Cards.DOWN).toArray());
        return Position.of(piles, table.redealsUsed());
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
