package dev.cardhouse.app.window.session;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.solve.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Fetches hints in the background, and offers another each time it is asked. */
public final class Hinter {
    private final Session session;
    private final LatestTask task = new LatestTask("hints");
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Hints hints;
    private List<int[]> lines = List.of();
    private int offered = -1;
    private boolean thinking;

    public Hinter(Session session) {
        this.session = session;
        session.onChange(change -> {
            task.cancel();
            thinking = false;
            hints = change.isAnotherGame() ? null : hints;
            lines = List.of();
            dismiss();
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The move on offer. */
    public OptionalInt shown() {
        return offered < 0 ? OptionalInt.empty() : OptionalInt.of(lines.get(offered)[0]);
    }

    public void ask() {
        if (!lines.isEmpty()) {
            offer((offered + 1) % lines.size());
        } else if (!thinking) {
            thinking = true;
            Play play = session.play();
            Hints source = hints == null ? Hints.of(play.rules()) : hints;
            hints = source;
            task.start(() -> source.suggest(play), this::receive);
        }
    }

    public void dismiss() {
        offered = -1;
        listeners.forEach(Runnable::run);
    }

    private void receive(List<int[]> found) {
        thinking = false;
        lines = found;
        if (found.isEmpty()) {
            session.say("No move here looks useful. Undo, or try a new deal.");
        } else {
            session.assist();
            offer(0);
        }
    }

    private void offer(int index) {
        offered = index;
        String which = lines.size() == 1 ? "Hint: " : "Hint " + (index + 1) + " of " + lines.size() + ": ";
        session.advise(which + Narration.advice(session.rules(), session.position(), lines.get(index)[0]));
        listeners.forEach(Runnable::run);
    }
}
