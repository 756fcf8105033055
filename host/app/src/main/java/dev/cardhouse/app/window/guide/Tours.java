package dev.cardhouse.app.window.guide;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.api.GameInfo;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.session.Change;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.app.window.table.Pointing;
import dev.cardhouse.app.window.table.TableView;
import dev.cardhouse.themes.Icons;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Offers each game's tour the first time that it is on the table, and runs one on request. */
final class Tours {
    // A player who makes this many moves past the offer has answered it.
    private static final int MOVES_THAT_DECLINE = 3;

    private final Session session;
    private final TableView table;
    private final Callout callout;
    private @Nullable TourRun run;
    private boolean offering;
    private int movesSinceOffer;

    Tours(Session session, TableView table, Callout callout) {
        this.session = session;
        this.table = table;
        this.callout = callout;
        bind("N", 1);
        bind("B", -1);
    }

    /** Whether to offer the tour of the game on the table. One that is under way is taken to be known. */
    static boolean isDue(Session session) {
        return session.preferences().isOn(Preferences.Setting.OFFER_TOURS)
                && session.sitting().isUntouched()
                && !toured(session).contains(session.rules().info().id());
    }

    private static List<String> toured(Session session) {
        return List.of(session.preferences().get(Preferences.Setting.TOURED).split(" ", -1));
    }

    void offer() {
        if (run != null) {
            return;
        }
        GameInfo info = session.rules().info();
        offering = true;
        movesSinceOffer = 0;
        callout.show(new Callout.Content(
                text("guide.offer.title", info.name()),
                info.twist().isEmpty() ? text("guide.offer.plain") : info.twist(),
                "",
                List.of(
                        new UiCommand("tourDecline", text("guide.offer.decline"), this::end),
                        new UiCommand("tourTake", text("guide.offer.take"), this::start).key("T")),
                true,
                new UiCommand("command.close", Icons.CLOSE, this::end)));
        table.announce(callout.text());
    }

    void start() {
        end();
        remember();
        session.pause(false);
        run = new TourRun(session, table, callout, this::end);
        run.go(0);
    }

    /** Ends the tour or declines the offer, and says whether there was either. */
    boolean end() {
        if (offering) {
            remember();
        }
        return withdraw();
    }

    boolean isRunning() {
        return run != null;
    }

    void follow(Change change) {
        if (change.isAnotherGame() || change.after().isWon()) {
            withdraw();
        } else if (run != null) {
            run.follow(change);
        } else if (offering && ++movesSinceOffer >= MOVES_THAT_DECLINE) {
            end();
        } else {
            callout.place();
        }
    }

    private boolean withdraw() {
        boolean showing = offering || run != null;
        offering = false;
        run = null;
        if (showing) {
            table.point(Pointing.NOWHERE);
            callout.close();
        }
        return showing;
    }

    private void remember() {
        String id = session.rules().info().id();
        if (!toured(session).contains(id)) {
            session.preferences()
                    .set(Preferences.Setting.TOURED, (String.join(" ", toured(session)) + " " + id).strip());
        }
    }

    private void bind(String key, int steps) {
        callout.registerKeyboardAction(
                event -> Optional.ofNullable(run).ifPresent(tour -> tour.go(steps)),
                UiCommand.stroke(key),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
