package dev.cardhouse.app.window.guide;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.session.Change;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.app.window.table.Pointing;
import dev.cardhouse.app.window.table.TableView;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.piles.Group;
import dev.cardhouse.engine.play.FoundationChooser;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Lesson;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.teaching.TourPlan;
import dev.cardhouse.engine.text.Phrase;
import dev.cardhouse.themes.Icons;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** One player's way through a tour, on the deal that is on the table. The player may make any move at any step. */
final class TourRun {
    private static final int MOST_GROUPS_NAMED = 2;

    private final Session session;
    private final TableView table;
    private final Callout callout;
    private final Runnable end;
    private final Play start;
    private final List<Lesson> lessons;
    private int index;
    private boolean asking;

    TourRun(Session session, TableView table, Callout callout, Runnable end) {
        this.session = session;
        this.table = table;
        this.callout = callout;
        this.end = end;
        start = session.play();
        lessons = TourPlan.lessons(session.rules());
    }

    /** Goes some steps on, or back. */
    void go(int steps) {
        if (index + steps > lessons.size()) {
            end.run();
            return;
        }
        index = Math.max(0, index + steps);
        if (index < lessons.size()) {
            showLesson(lessons.get(index));
        } else {
            showLast();
        }
    }

    void follow(Change change) {
        if (change.kind() != Change.Kind.MOVED) {
            go(0);
        } else if (index == lessons.size()) {
            end.run();
        } else if (!asking) {
            go(0);
        } else {
            List<int[]> turns = change.after().turns();
            boolean answered = Arrays.stream(turns.get(turns.size() - 1))
                    .anyMatch(move -> TourPlan.answers(session.rules(), lessons.get(index), move));
            List<Step> forced = change.after().lastSteps().stream()
                    .filter(step -> step.kind().isAutomatic())
                    .toList();
            if (answered && !forced.isEmpty()) {
                showForced(forced);
            } else {
                go(answered ? 1 : 0);
            }
        }
    }

    private void showLesson(Lesson lesson) {
        Rules rules = session.rules();
        Position position = session.position();
        int[] move = FoundationChooser.arrange(
                rules, position, TourPlan.move(rules, position, lesson).stream().toArray());
        asking = move.length > 0;
        List<String> names = rules.groups().stream()
                .filter(group -> (group.piles() & lesson.piles()) != 0)
                .map(Group::title)
                .toList();
        String key =
                names.isEmpty() || names.size() > MOST_GROUPS_NAMED ? "guide.tour.title.plain" : "guide.tour.title";
        show(
                new Pointing(lesson.piles(), Arrays.stream(move).findFirst()),
                text(key, index + 1, lessons.size(), Phrase.allOf(names)),
                lesson.text(),
                asking ? text("guide.tour.try", Narration.advice(rules, position, move[0])) : "",
                index == 0 ? List.of(next()) : List.of(back(), next()));
    }

    private void showForced(List<Step> forced) {
        asking = false;
        long piles = forced.stream()
                .mapToLong(step -> 1L << step.from() | 1L << step.to())
                .reduce(0, (one, other) -> one | other);
        show(
                new Pointing(piles, OptionalInt.empty()),
                text("guide.tour.forced.title"),
                Narration.turn(session.rules(), forced),
                "",
                List.of(next()));
    }

    private void showLast() {
        asking = false;
        UiCommand play = new UiCommand("tourPlay", text("guide.tour.play"), end);
        UiCommand rewind = new UiCommand("tourRewind", text("guide.tour.rewind"), () -> {
            end.run();
            session.jump(session.play().atTurn(start.turnCount()));
        });
        show(
                Pointing.NOWHERE,
                text("guide.tour.last.title"),
                text("guide.tour.last"),
                "",
                List.of(session.play().turnCount() > start.turnCount() ? rewind : back(), play));
    }

    private UiCommand next() {
        return new UiCommand("tourNext", text(asking ? "guide.tour.skip" : "guide.tour.next"), () -> go(1)).key("N");
    }

    private UiCommand back() {
        return new UiCommand("tourBack", text("guide.tour.back"), () -> go(-1)).key("B");
    }

    private void show(Pointing pointing, String title, String words, String stress, List<UiCommand> buttons) {
        table.point(pointing);
        UiCommand close = new UiCommand("guide.tour.end", Icons.CLOSE, end);
        callout.show(new Callout.Content(title, words, stress, buttons, !asking, close));
        table.announce(callout.text());
    }
}
