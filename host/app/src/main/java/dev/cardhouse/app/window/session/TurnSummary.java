package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a turn as the player meant it: a carried run as one move, and a flight to the foundations as one event. */
public final class TurnSummary {
    private static final int MOST_AFTERWARDS = 2;

    private TurnSummary() {}

    /** Of the last turn; empty if there is none. */
    static String of(Play play) {
        return of(play, play.lastSteps());
    }

    /** The same without what the turn forced, which would read as news. */
    static String ofUndone(Play play) {
        return of(
                play,
                play.lastSteps().stream()
                        .filter(step -> !step.kind().isAutomatic())
                        .toList());
    }

    private static String of(Play play, List<Step> steps) {
        Rules rules = play.rules();
        Predicate<Step> goesUp = goesUp(rules);
        long sent = steps.stream().filter(goesUp).mapToLong(Step::count).sum();
        List<Step> own = steps.stream().takeWhile(goesUp.negate()).toList();
        List<Step> rest = steps.subList(own.size(), steps.size());
        StringJoiner sentences = new StringJoiner(" ");
        sentences.add(Narration.turn(rules, withoutHops(own, play.undo().position())));
        if (sent > 1) {
            sentences.add(text("window.sentUp", sent));
            rest = rest.stream().filter(goesUp.negate()).toList();
        }
        if (sent <= 1 || rest.size() <= MOST_AFTERWARDS) {
            sentences.add(Narration.turn(rules, rest));
        }
        return sentences.toString().strip();
    }

    /** The first move of the last turn or, if that turn carried a run, a move of the whole run, which may not be legal. */
    public static int asOneMove(Play play) {
        Position before = play.undo().position();
        List<Step> own = play.lastSteps().stream()
                .takeWhile(goesUp(play.rules()).negate())
                .toList();
        List<Step> meant = withoutHops(own, before);
        if (meant.size() == own.size()) {
            return play.undo().undoneTurns().get(0)[0];
        }
        Step run = meant.get(0);
        return Moves.of(run.from(), run.to(), Math.min(run.count(), before.size(run.from())));
    }

    private static Predicate<Step> goesUp(Rules rules) {
        return step -> step.kind() == Step.Kind.PLACE && Bits.has(rules.goal().foundations(), step.to());
    }

    /** The single moves that carried a run, as one step from where it lay to where it landed. */
    private static List<Step> withoutHops(List<Step> steps, Position before) {
        List<Step> hops =
                steps.stream().filter(step -> step.kind() == Step.Kind.PLACE).toList();
        if (hops.size() < 2) {
            return steps;
        }
        Step last = hops.get(hops.size() - 1);
        int landed = Math.max(1, last.after().size(last.to()) - before.size(last.to()));
        Step run = new Step(Step.Kind.PLACE, hops.get(0).from(), last.to(), landed, last.after());
        return Stream.concat(Stream.of(run), steps.stream().filter(step -> step.kind() != Step.Kind.PLACE))
                .toList();
    }
}
